export * from './actor-input';
export * from './actor-mapping';
export * from './actor-rules';
export * from './criterion-labels';
export * from './schemas';
