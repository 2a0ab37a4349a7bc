import { pick } from '../../src/core/random.js';
import { onTap, type Subcommand } from '../../src/discord/interactions/command.js';
import type { Context } from '../../src/discord/interactions/context.js';
import type { Menu } from '../../src/discord/interactions/door.js';
import {
  acknowledge,
  acknowledgeIfSlow,
  replyPrivately,
  type Repliable,
} from '../../src/discord/interactions/replies.js';
import { quote } from '../../src/discord/messages/format.js';
import type { Placement } from '../../src/discord/presenter/presenter.js';
import { othello, seatOfColour } from '../../src/games/othello/game.js';
import { openingNamed } from '../../src/games/othello/opening-names.js';
import { playLine, START } from '../../src/games/othello/rules.js';
import { formatSquare } from '../../src/games/othello/square.js';
import { DUEL_OPTIONS } from '../shared/duel/start.js';
import { showExercise } from '../shared/practice/open.js';
import { showMistake, trainingDoorway } from '../shared/practice/training.js';
import { withinQuota } from '../shared/workers.js';
import { openingName } from './board/opening.js';
import { mayConsult } from './coach/fair-play.js';
import { DRILL } from './practice/controls.js';
import { suggestOpenings } from './start.js';

const COLOURS = ['black', 'white'] as const;
/** What a drill costs of a member's quota of the workers. */
const PLANNING_MS = 100;

/** A menu has no room for all of them. */
const BEST_KNOWN = ['Tiger', 'Rose', 'Cow', 'Buffalo', 'Heath', 'Cat', 'Snake', 'Horse', 'Inoue'];

const OPENING_MENU: Menu = {
  name: 'opening',
  title: 'drill.title',
  choices: () =>
    BEST_KNOWN.flatMap((name) => openingNamed(name) ?? []).map((opening) => ({
      value: opening.name,
      label: (t) => openingName(t, opening),
    })),
};

async function showDrill(
  interaction: Repliable,
  context: Context,
  wanted: Readonly<{ opening: string; colour: string | null }>,
  at: Placement,
): Promise<void> {
  const { t, pool, random } = context;
  const named = openingNamed(wanted.opening);
  if (named === null) {
    return replyPrivately(interaction, t('drill.unknown', { text: quote(wanted.opening) }));
  }
  const learner = COLOURS.find((colour) => colour === wanted.colour) ?? pick(COLOURS, random);
  const start = playLine(START, named.moves).at(-1)?.after ?? START;
  const drill = await withinQuota(interaction, context, PLANNING_MS, () => {
    const input = { start, learner, seed: random(2 ** 32) };
    return acknowledgeIfSlow(interaction, pool.run('othelloDrill', input, { lane: 'live' }));
  });
  if (drill === null) return;
  const { lead, solutions } = drill;
  const plies = solutions.flatMap((line) => playLine(start, [...lead, ...line]));
  if (
    !(await mayConsult(
      interaction,
      context,
      plies.map(({ before }) => before),
    ))
  )
    return;
  const setup = { opening: [...named.moves, ...lead].map(formatSquare), solutions };
  const mode = { kind: 'drill', opening: named.name, seat: seatOfColour(learner) } as const;
  return showExercise(interaction, context, { game: othello, mode, setup }, at);
}

export const train: Subcommand = {
  name: 'train',
  description: 'command.othello.train',
  options: [
    {
      type: 'string',
      name: 'opening',
      description: 'command.othello.train.opening',
      suggests: true,
    },
    { ...DUEL_OPTIONS.colour, description: 'command.othello.train.colour' },
  ],
  answer: 'private',
  doorways: [
    trainingDoorway(othello.name),
    {
      page: 'learn',
      label: 'drill.title',
      menus: [OPENING_MENU],
      open: (tap, context, { opening = '' }) =>
        showDrill(tap, context, { opening, colour: null }, 'below'),
    },
  ],
  run(interaction, context) {
    const { options } = interaction;
    const opening = options.getString('opening');
    return opening === null
      ? showMistake(interaction, context, othello.name, 'below')
      : showDrill(interaction, context, { opening, colour: options.getString('colour') }, 'below');
  },
  suggest: suggestOpenings,
};

export const tapDrill = onTap(DRILL, (tap, context, fields) =>
  context.isDoubleTap(tap) ? acknowledge(tap) : showDrill(tap, context, fields, 'in-place'),
);
