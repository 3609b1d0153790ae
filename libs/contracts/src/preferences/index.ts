export * from './general-settings';
