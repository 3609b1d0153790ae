const MB = 1024 * 1024;

/** Past any of these the server refuses quickly and names the limit. */
export const LIMITS = {
  jsonBodyBytes: MB,
  tableBytes: 100 * MB,
  tableRows: 500_000,
  resumeBytes: 10 * MB,
  resumesPerZip: 2_000,
  unpackedZipBytes: 1024 * MB,
  booleanLength: 5_000,
  booleanDepth: 20,
  pageSize: 100,
  nameLength: 200,
  minPasswordLength: 8,
} as const;

export const PAGE_SIZE = 10;
