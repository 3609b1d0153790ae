export * from './classify-url';
export * from './experience';
export * from './options';
export * from './rules';
export * from './schemas';
export * from './settings';
