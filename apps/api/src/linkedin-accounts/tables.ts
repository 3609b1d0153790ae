export type LinkedInAccountTables = object;
