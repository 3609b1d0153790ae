export type BulkLeadTables = object;
