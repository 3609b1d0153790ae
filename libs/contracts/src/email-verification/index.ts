export * from './overall-verdict';
export * from './rules';
export * from './schemas';
