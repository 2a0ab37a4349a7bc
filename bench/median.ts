const RUNS = 21;

export async function medianMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run += 1) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Number((times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN).toFixed(2));
}
