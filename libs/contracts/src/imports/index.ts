export * from './detect-columns';
export * from './detect-separator';
export * from './find-header';
export * from './header-names';
export * from './import-fields';
export * from './record-splitter';
export * from './schemas';
