export * from './note';
export * from './schemas';
export * from './settings';
