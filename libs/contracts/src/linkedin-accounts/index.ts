export * from './addresses';
export * from './schemas';
export * from './seats';
