import type { Kysely, Transaction } from 'kysely';
import type { AccountTables } from '../accounts/tables';
import type { ActivityTables } from '../activity/tables';
import type { CampaignTables } from '../campaigns/tables';
import type { FileTables } from '../files/tables';
import type { ImportTables } from '../imports/tables';
import type { PeopleTables } from '../people/tables';
import type { SearchTables } from '../search/tables';

/** Names are camelCase here and snake_case in SQL. */
type Tables = AccountTables &
  ActivityTables &
  CampaignTables &
  FileTables &
  ImportTables &
  PeopleTables &
  SearchTables;

/** The database or a transaction on it. Inside a transaction use only `trx`: the embedded database has one connection. */
export type Db = Kysely<Tables>;
export type Trx = Transaction<Tables>;
