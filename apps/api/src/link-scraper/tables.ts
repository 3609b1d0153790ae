export type LinkScraperTables = object;
