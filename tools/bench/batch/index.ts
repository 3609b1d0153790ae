export { benchmarkBatchCache } from './cache-only';
export { benchmarkBatchRate } from './rate-limited';
