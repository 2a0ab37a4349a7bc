// Everything is compared in CPU time, which other work on the machine hardly changes.

import { spawnSync } from 'node:child_process';
import { UserError } from '../../src/core/user-error.js';

/** A shell command that runs a program and then prints the CPU time that it took. */
export function timedCommand(program: string, args: readonly string[]): string {
  const quoted = [program, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  return `${quoted.join(' ')} && times`;
}

/** The last two times that Bash prints are its children's, in user and in system mode. */
export function cpuMsIn(output: string): number {
  const times = [...output.matchAll(/(\d+)m(\d+)[.,](\d{3})s/g)].slice(-2);
  if (times.length < 2) throw new UserError(`A program failed:\n${output.slice(-500)}`);
  return times.reduce(
    (sum, [, m, s, ms]) => sum + Number(m) * 60_000 + Number(s) * 1000 + Number(ms),
    0,
  );
}

export function runTimed(
  program: string,
  args: readonly string[],
  cwd: string,
): { output: string; cpuMs: number } {
  const { stdout, stderr } = spawnSync('bash', ['-c', timedCommand(program, args)], {
    cwd,
    encoding: 'utf8',
  });
  return { output: stdout, cpuMs: cpuMsIn(stderr + stdout) };
}
