export * from './phone-marks';
export * from './schemas';
export * from './sources';
