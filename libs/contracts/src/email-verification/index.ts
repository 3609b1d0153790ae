export * from './overall-verdict';
export * from './schemas';
