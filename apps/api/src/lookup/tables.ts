export type LookupTables = object;
