/** A point of the path, and how many Elo points it stands above the start of its stretch. */
export interface Height {
  readonly point: number;
  readonly elo: number;
}

/** The points that cut a measured stretch into even steps, without its foot and with its top. */
export function evenSteps(heights: readonly Height[], steps: number): number[] {
  const top = heights.at(-1);
  if (top === undefined || top.elo <= 0) throw new RangeError('The stretch does not climb');
  const between = Array.from({ length: steps - 1 }, (_, step) => {
    const elo = (top.elo * (step + 1)) / steps;
    const next = heights.findIndex((height) => height.elo >= elo);
    const [below = top, above = top] = heights.slice(next - 1);
    const share = (elo - below.elo) / (above.elo - below.elo);
    return Number((below.point + share * (above.point - below.point)).toFixed(3));
  });
  return [...between, top.point];
}
