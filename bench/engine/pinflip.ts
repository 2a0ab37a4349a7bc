import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import { timedCommand } from './cpu.js';
import type { Player } from './match.js';
import { startPeer } from './peer.js';

/** It is told of moves only: it passes by itself, and a pass that is sent upsets it. */
export function rhinoPlayer(program: string, level: number): Player {
  return {
    name: `gtp-rhino level ${level}`,
    sit({ colour }) {
      const command = timedCommand(program, ['-l', String(level), '-b', '0']);
      const peer = startPeer('bash', ['-c', command], '.');
      let told = 0;

      async function ask(line: string): Promise<string> {
        peer.send(line);
        const [, status, answer = ''] = await peer.read(/([=?])(.*)\n\n/);
        if (status === '?') throw new Error(`gtp-rhino refused "${line}":${answer}`);
        return answer;
      }

      return {
        async move(_, plies) {
          for (const ply of plies.slice(told))
            await ask(`play ${ply.colour} ${formatSquare(ply.square)}`);
          told = plies.length + 1;
          const answer = await ask(`genmove ${colour}`);
          const square = parseSquare(answer);
          if (square === null) throw new Error(`gtp-rhino played${answer}`);
          return square;
        },
        async leave() {
          await ask('quit');
          return peer.cpuMs();
        },
      };
    },
  };
}
