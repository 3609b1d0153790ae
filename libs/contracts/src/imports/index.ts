export * from './import-fields';
export * from './schemas';
