export type JobBoardTables = object;
