export * from './options';
export * from './rules';
export * from './sample-prompts';
export * from './schemas';
export * from './text-fields';
