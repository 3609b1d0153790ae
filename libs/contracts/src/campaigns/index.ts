export * from './contact-labels';
export * from './options';
export * from './rules';
export * from './schemas';
export * from './sources';
