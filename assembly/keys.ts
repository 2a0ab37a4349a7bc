// The keys by which results are found again.

let salt: u64 = 0;

/** Makes every stored key unrecognisable, which is much quicker than wiping them. */
export function forget(): void {
  salt += 0x9e3779b97f4a7c15;
}

/** @inline */
export function keyOf(mover: u64, other: u64): u64 {
  const a = (mover ^ (mover >> 31)) * 0xff51afd7ed558ccd;
  const b = (other ^ (other >> 29)) * 0xc4ceb9fe1a85ec53;
  return (a + rotl(b, 32)) ^ salt;
}
