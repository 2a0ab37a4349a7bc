import { spawn } from 'node:child_process';
import { UserError } from '../../src/core/user-error.js';
import { cpuMsIn } from './cpu.js';

/** Another program, talked to in lines. */
export interface Peer {
  send(line: string): void;
  /** Waits for output that matches, and drops all up to the end of it. */
  read(pattern: RegExp): Promise<RegExpExecArray>;
  /** Waits for the end of a program that was started with `timedCommand`. */
  cpuMs(): Promise<number>;
}

export function startPeer(program: string, args: readonly string[], cwd: string): Peer {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, SHELL: 'bash' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const chunks: AsyncIterator<string> = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
  let output = '';
  // A peer that cannot start, or has gone, shows as the end of its output.
  const note = (error: Error): void => void (output += `\n${error.message}`);
  child.on('error', note);
  child.stdin.on('error', note);

  async function readMore(): Promise<boolean> {
    const chunk = await chunks.next();
    if (!chunk.done) output += chunk.value;
    return !chunk.done;
  }

  return {
    send: (line) => void child.stdin.write(`${line}\n`),
    async read(pattern) {
      let match = pattern.exec(output);
      while (match === null) {
        if (!(await readMore()))
          throw new UserError(`A peer stopped early:\n${output.slice(-500)}`);
        match = pattern.exec(output);
      }
      output = output.slice(match.index + match[0].length);
      return match;
    },
    async cpuMs() {
      while (await readMore());
      return cpuMsIn(output);
    },
  };
}
