import { spawn } from 'node:child_process';
import { UserError } from '../../src/core/user-error.js';
import { cpuMsIn, timedCommand } from './cpu.js';

/** Another program, talked to in lines. */
export interface Peer {
  send(line: string): void;
  /** Waits for output that matches, and drops all up to the end of it. */
  read(pattern: RegExp): Promise<RegExpExecArray>;
  /** Ends the program, and gives the CPU time that it took in all, in milliseconds. */
  quit(): Promise<number>;
}

export function startPeer(program: string, args: readonly string[], cwd = '.'): Peer {
  const child = spawn('bash', ['-c', `exec 2>&1; ${timedCommand(program, args)}`], { cwd });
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
    async quit() {
      child.stdin.write('quit\n');
      while (await readMore());
      return cpuMsIn(output);
    },
  };
}

/** What a program takes to start and end, which is no part of its moves. */
export async function idleCpuMs(start: () => Peer): Promise<number> {
  return Math.min(await start().quit(), await start().quit());
}
