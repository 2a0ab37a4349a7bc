import { type Random, seededRandom } from '../core/random.js';

/** Faults that strike a request. */
export const REQUEST_FAULTS = [
  'rate-limit-user',
  'rate-limit-shared',
  'rate-limit-global',
  'server-error',
  'slow',
  'reset',
  'expired-token',
  'deleted-message',
  'deleted-channel',
  'lost-permissions',
] as const;

/** Faults that strike an interaction on its way to the bot. */
export const DELIVERY_FAULTS = ['gateway-drop', 'repeated-delivery'] as const;

export type Fault = (typeof REQUEST_FAULTS)[number] | (typeof DELIVERY_FAULTS)[number];

export interface FaultPlan {
  readonly seed: number;
  /** The chance of each fault, from 0 to 1, wherever it could strike. One left out never does. */
  readonly rates: Partial<Record<Fault, number>>;
  /** The longest that a slow answer takes or a 429 asks to wait, in milliseconds. */
  readonly maxDelay?: number;
}

/** The range of whole milliseconds that a request takes to arrive. */
export interface Latency {
  readonly min: number;
  readonly max: number;
  readonly seed?: number;
}

export interface Target {
  readonly method: string;
  readonly route: string;
}

export interface Strike {
  readonly fault: Fault;
  readonly delay: number;
}

export interface Faults {
  start(plan: FaultPlan): void;
  /** Ends the plan and forgets the single faults that have not struck. */
  stop(): void;
  /** Strikes the next request or delivery that the fault fits and `when` accepts. */
  once(fault: Fault, options?: { when?: (target: Target) => boolean; delay?: number }): void;
  /** Delays every request before it takes effect, so that one can overtake another. Null is off. */
  setLatency(latency: Latency | null): void;
  latency(): Latency | null;
  /** How often each fault has struck. */
  readonly counts: Partial<Record<Fault, number>>;
  /** Decides whether one of the possible faults strikes now. */
  draw(possible: readonly Fault[], target: Target): Strike | undefined;
  /** Decides how long a request takes to arrive. */
  drawLatency(): number;
}

/** Every fault, often enough to meet each in a few hundred games. */
export const TYPICAL_RATES: Record<Fault, number> = {
  'rate-limit-user': 0.01,
  'rate-limit-shared': 0.005,
  'rate-limit-global': 0.002,
  'server-error': 0.01,
  slow: 0.01,
  reset: 0.01,
  'expired-token': 0.005,
  'deleted-message': 0.002,
  'deleted-channel': 0.0002,
  'lost-permissions': 0.001,
  'gateway-drop': 0.002,
  'repeated-delivery': 0.01,
};

/** About what the upload of a board's picture takes. */
export const TYPICAL_LATENCY: Latency = { min: 80, max: 400 };

const DEFAULT_DELAY = 500;
const STEPS = 1_000_000;

export function createFaults(): Faults {
  const counts: Faults['counts'] = {};
  let waiting: (Strike & { readonly when: (target: Target) => boolean })[] = [];
  let running: (FaultPlan & { readonly random: Random }) | undefined;
  let latency: (Latency & { readonly random: Random }) | null = null;

  function choose(possible: readonly Fault[], target: Target): Strike | undefined {
    const index = waiting.findIndex(({ fault, when }) => possible.includes(fault) && when(target));
    if (index >= 0) return waiting.splice(index, 1)[0];
    if (running === undefined) return undefined;
    const { random, rates, maxDelay = DEFAULT_DELAY } = running;
    const fault = possible.find((each) => random(STEPS) < (rates[each] ?? 0) * STEPS);
    return fault && { fault, delay: 1 + random(maxDelay) };
  }

  return {
    counts,
    start(plan) {
      running = { ...plan, random: seededRandom(plan.seed) };
    },
    stop() {
      running = undefined;
      waiting = [];
    },
    once(fault, { when = () => true, delay = DEFAULT_DELAY } = {}) {
      waiting.push({ fault, when, delay });
    },
    setLatency(range) {
      if (range && !(range.min >= 0 && range.max >= range.min)) {
        throw new RangeError(`A latency cannot be from ${range.min} to ${range.max} ms`);
      }
      latency = range && { ...range, random: seededRandom(range.seed ?? 1) };
    },
    latency: () => latency,
    drawLatency: () => (latency ? latency.min + latency.random(latency.max - latency.min + 1) : 0),
    draw(possible, target) {
      const strike = choose(possible, target);
      if (strike) counts[strike.fault] = (counts[strike.fault] ?? 0) + 1;
      return strike;
    },
  };
}
