import type { Kysely, Transaction } from 'kysely';
import type { AccountTables } from '../accounts/tables';
import type { ActivityTables } from '../activity/tables';
import type { CampaignTables } from '../campaigns/tables';
import type { FileTables } from '../files/tables';
import type { ImportTables } from '../imports/tables';
import type { PeopleTables } from '../people/tables';
import type { ReleaseTables } from '../releases/tables';
import type { SearchTables } from '../search/tables';
import type { VendorTables } from '../vendors/tables';
import type { PreferenceTables } from '../preferences/tables';
import type { MailTables } from '../mail/tables';
import type { LookupTables } from '../lookup/tables';
import type { EmailVerificationTables } from '../email-verification/tables';
import type { BulkLeadTables } from '../bulk-leads/tables';
import type { LinkedInAccountTables } from '../linkedin-accounts/tables';
import type { LinkedInCampaignTables } from '../linkedin-campaigns/tables';
import type { InvitationTables } from '../invitations/tables';
import type { JobBoardTables } from '../job-boards/tables';
import type { LinkScraperTables } from '../link-scraper/tables';
import type { PosterTables } from '../posters/tables';

/** Names are camelCase here and snake_case in SQL. */
type Tables = AccountTables &
  ActivityTables &
  CampaignTables &
  FileTables &
  ImportTables &
  PeopleTables &
  SearchTables &
  ReleaseTables &
  VendorTables &
  PreferenceTables &
  MailTables &
  LookupTables &
  EmailVerificationTables &
  BulkLeadTables &
  LinkedInAccountTables &
  LinkedInCampaignTables &
  InvitationTables &
  JobBoardTables &
  LinkScraperTables &
  PosterTables;

/** The database or a transaction on it. Inside a transaction use only `trx`: the embedded database has one connection. */
export type Db = Kysely<Tables>;
export type Trx = Transaction<Tables>;
