export * from './lead-table';
export * from './lead-tally';
export * from './schemas';
