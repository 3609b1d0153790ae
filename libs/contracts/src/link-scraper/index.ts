export * from './csv-table';
export * from './indeed-link';
export * from './rules';
export * from './schemas';
