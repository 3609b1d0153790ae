import type { User } from '@sourcedesk/contracts';
import type { RawBuilder, Selectable } from 'kysely';
import {
  sqlName,
  type ColumnOf,
  type Db,
  type TableName,
  type Tables,
  type Trx,
} from '../../platform/database/schema';
import type { SecretKey } from '../../platform/environment/secret-key';
import { fillingsOf } from '../../platform/feature';
import type { Services } from '../../platform/services';
import type { ErasedPerson } from './erasing/erased-person';
import type { PersonRecord } from './records/person-record';
import type { Move } from './references/move-rows';

/** What a feature keeps about people. Merge, undo, the download, erase and restore all follow from it. */
export interface PersonData {
  references?: Reference[];
  /** Foreign keys to another feature's table, such as a pipeline's entries. They join that table's `children`. */
  children?: (AnyLink & { parent: TableName })[];
  /** Text, array and JSON columns in which anyone can be named. An erasure redacts them. */
  texts?: { [Table in TableName]?: ColumnOf<Table>[] };
  /** Tables of the one column `hash`, which keep erased people out. They outlive a restore. */
  erasureHashes?: TableName[];
  /** What the feature looks after by other means, such as the hooks below. Name the column if it holds a person's id. */
  special?: (TableName | { [Table in TableName]: `${Table}.${ColumnOf<Table>}` }[TableName])[];
  /** For rules that span rows. Runs inside a merge of two records, while each still has its own. */
  beforeMerge?(trx: Trx, moves: Move[]): Promise<void>;
  /** For `special` tables. Runs inside the undoing of a merge, once the person who left has a record again. */
  afterUndo?(trx: Trx, mergeId: number, restoredId: number, stayedId: number): Promise<void>;
  /** Runs inside an erasure, while the person's rows are still there. */
  forget?(trx: Trx, person: ErasedPerson, secretKey: SecretKey): Promise<void>;
  /** More parts for the file that an admin hands to the person. */
  describe?(db: Db, person: PersonRecord, admin: User): Promise<Record<string, unknown>>;
}

type Row<Table extends TableName> = Selectable<Tables[Table]>;

/** A foreign key whose rows follow a merge, and come back when it is undone. The table needs a primary key. */
interface Link<Table extends TableName> {
  table: Table;
  column: ColumnOf<Table>;
  /** The rest of a unique key that `column` is in. Where both have such a row, the absorbed one's is set aside. */
  uniqueWith?: ColumnOf<Table>[];
  /** What changes in the row that stands. */
  combine?(
    kept: Row<Table>,
    dropped: Row<Table>,
    trx: Trx,
  ): Partial<Row<Table>> | Promise<Partial<Row<Table>>>;
  /** Foreign keys to this table's `id`. The rows of one that is set aside move to the row that stands. */
  children?: AnyLink[];
  /** SQL on the primary key's columns. If its value has changed since a merge, the row is a new one and undo leaves it. */
  version?: RawBuilder<unknown>;
}

export type AnyLink = { [Table in TableName]: Link<Table> }[TableName];

/** A foreign key to `people`. Its `on delete` says what an erasure does with the row. */
export type Reference = {
  [Table in TableName]: Link<Table> & {
    /** The name and columns of its part in the person's download. Null if it is there already, or says nothing of them. */
    exportAs: { name: string; columns: ColumnOf<Table>[] } | null;
    /** A row is someone's work on the person, who then outlives the undoing of their import. SQL can say which rows are. */
    isWork?: false | RawBuilder<unknown>;
  };
}[TableName];

declare module '../../platform/feature' {
  interface ExtensionPoints {
    personData: PersonData;
  }
}

export type Features = Pick<Services, 'features'>;

export function referencesIn(services: Features): Reference[] {
  const declared = fillingsOf(services, 'personData');
  const adopted = declared.flatMap(({ children = [] }) => children);
  const withChildren = <Parent extends AnyLink>(link: Parent): Parent => {
    const children = [...(link.children ?? []), ...adopted.filter(({ parent }) => parent === link.table)];
    return { ...link, children: children.map(withChildren) };
  };
  return declared.flatMap(({ references = [] }) => references.map(withChildren));
}

/** All that is left of erased people, under the names that SQL uses. */
export function erasureTablesIn(services: Features): string[] {
  return fillingsOf(services, 'personData').flatMap(({ erasureHashes = [] }) => erasureHashes.map(sqlName));
}
