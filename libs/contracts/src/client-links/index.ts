export * from './line-ids';
export * from './link-schemas';
export * from './options';
export * from './review-schemas';
export * from './text-schemas';
