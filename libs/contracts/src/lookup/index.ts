export * from './messages';
export * from './phone-slots';
export * from './schemas';
export * from './sources';
