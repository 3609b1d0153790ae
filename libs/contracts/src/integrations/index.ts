export * from './schemas';
export * from './vendor-groups';
