export type PosterTables = object;
