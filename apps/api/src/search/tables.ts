export type SearchTables = object;
