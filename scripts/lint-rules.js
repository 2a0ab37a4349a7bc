// The project's own rules for oxlint, which loads plain JavaScript.

import { readdirSync } from 'node:fs';

const GAMES = readdirSync(new URL('../src/games', import.meta.url));

const namesNoGame = {
  create: (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const found of sourceCode.text.matchAll(new RegExp(GAMES.join('|'), 'gi'))) {
        const message = `Shared code names no game. Ask the game's entry instead of naming ${found[0]}.`;
        context.report({ message, loc: sourceCode.getLocFromIndex(found.index) });
      }
    },
  }),
};

export default { meta: { name: 'pinflip' }, rules: { 'names-no-game': namesNoGame } };
