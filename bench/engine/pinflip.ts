import { packageFile } from '../../src/core/package.js';
import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import type { Player } from './match.js';
import { idleCpuMs, startPeer, type Peer } from './peer.js';

/** The shipped command, started anew for each game. It has no book, as its peer has none. */
export async function pinflipPlayer(ms: number): Promise<Player> {
  const args = [packageFile('dist/src/cli/main.js'), 'othello', 'gtp', '--no-book', `--ms=${ms}`];
  const start = (): Peer => startPeer(process.execPath, args);
  const startUpMs = await idleCpuMs(start);
  return {
    name: `Pinflip at --ms ${ms}`,
    sit({ colour }) {
      const peer = start();
      let told = 0;

      async function ask(line: string): Promise<string> {
        peer.send(line);
        const [, status, answer = ''] = await peer.read(/^([=?]) (.*)\n\n/m);
        if (status === '?') throw new Error(`Pinflip refused "${line}": ${answer}`);
        return answer;
      }

      return {
        async move(_, plies) {
          for (const ply of plies.slice(told))
            await ask(`play ${ply.colour} ${formatSquare(ply.square)}`);
          told = plies.length + 1;
          const answer = await ask(`genmove ${colour}`);
          const square = parseSquare(answer);
          if (square === null) throw new Error(`Pinflip played ${answer}`);
          return square;
        },
        leave: async () => (await peer.quit()) - startUpMs,
      };
    },
  };
}
