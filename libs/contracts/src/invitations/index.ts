export * from './note';
export * from './rules';
export * from './schemas';
