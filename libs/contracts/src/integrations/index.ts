export * from './schemas';
export * from './vendor-failures';
export * from './vendor-groups';
