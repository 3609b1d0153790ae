export * from './build-profile-query';
export * from './options';
export * from './read-result';
export * from './schemas';
