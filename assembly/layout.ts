// The two large areas of memory, above all static data. asconfig.json reserves their pages.

const MEGABYTE: usize = 1 << 20;

/** The host fills this with the evaluation's tables. */
export const WEIGHTS: usize = MEGABYTE;
export const LARGE_TABLE: usize = 16 * MEGABYTE;
export const LARGE_TABLE_BYTES: usize = 32 * MEGABYTE;
