import { expect, test } from 'vitest';
import { watchPressure } from '../../src/core/pressure.js';

const blockLoop = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);

test.each([
  { frames: 1, sheds: false },
  { frames: 1000, sheds: true },
])('a blocked loop with $frames frames to send sheds: $sheds', ({ frames, sheds }) => {
  const isUnderPressure = watchPressure();
  for (let frame = 1; frame < frames; frame += 1) isUnderPressure();
  blockLoop();
  expect(isUnderPressure()).toBe(sheds);
});
