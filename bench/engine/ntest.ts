import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../../src/core/user-error.js';
import { formatSquare, parseSquare } from '../../src/games/othello/square.js';
import type { Player } from './match.js';
import { idleCpuMs, startPeer, type Peer } from './peer.js';

/** Megabytes of cache and gigahertz; then, for each of two players, no contempt, no chance and no book. */
const PARAMETERS = `75 2.4\n${'JA s12 0 0 0 0 0 0 -1 0\n'.repeat(2)}`;

/** `folder` has the built program. It plays by depth, and solves endgames of a matching size. */
export async function ntestPlayer(folder: string, depth: number, scratch: string): Promise<Player> {
  try {
    for (const name of ['coefficients', 'resource', 'TestGames.ggf'])
      cpSync(join(folder, name), join(scratch, name), { recursive: true, dereference: true });
  } catch (error) {
    throw new UserError(`${folder} should hold ntest and its coefficients: ${messageOf(error)}`);
  }
  writeFileSync(join(scratch, 'parameters.txt'), PARAMETERS);

  function start(): Peer {
    // Mode x is the NBoard protocol. Mode i would connect to an outside server.
    const peer = startPeer(resolve(folder, 'ntest'), ['x'], scratch);
    peer.send(`set depth ${depth}`);
    return peer;
  }

  const startUpMs = await idleCpuMs(start);
  return {
    name: `NTest at depth ${depth}`,
    sit() {
      const peer = start();
      let told = 0;
      return {
        async move(_, plies) {
          for (const { square, colour, after } of plies.slice(told)) {
            peer.send(`move ${formatSquare(square)}`);
            if (after.turn === colour) peer.send('move PA');
          }
          told = plies.length;
          // Any input aborts its search, so nothing more is sent until it answers.
          peer.send('go');
          const [, answer = ''] = await peer.read(/^=== (\w\w)/m);
          const square = parseSquare(answer);
          if (square === null) throw new Error(`NTest played ${answer}`);
          return square;
        },
        leave: async () => (await peer.quit()) - startUpMs,
      };
    },
  };
}
