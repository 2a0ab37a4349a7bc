import type { ChatInputCommandInteraction } from 'discord.js';
import { fail, ok, type Result } from '../../src/core/result.js';
import type { Option, Subcommand } from '../../src/discord/interactions/command.js';
import { MOST_OPTIONS } from '../../src/discord/interactions/control.js';
import { quote } from '../../src/discord/messages/format.js';
import { othello, type OthelloSetup } from '../../src/games/othello/game.js';
import { openingsLike } from '../../src/games/othello/opening-names.js';
import { HANDICAP_CORNERS } from '../../src/games/othello/position-text.js';
import type { StartProblem } from '../../src/games/othello/read-start.js';
import type { Translate } from '../../src/i18n/translate.js';
import { duelDoorways } from '../shared/duel/doorways.js';
import { DUEL_OPTIONS, startSubcommand } from '../shared/duel/start.js';
import type { Duel } from '../shared/duel/terms.js';
import { PRIVATE_OPTION, THREAD_OPTION } from '../shared/start.js';
import { openingName } from './board/opening.js';
import { mayConsult } from './coach/fair-play.js';
import { explainTranscript } from './coach/game-list.js';
import { chosenSetup, setUp, VARIANT, variantOf } from './variant.js';

export function explainStart(t: Translate, problem: StartProblem, text: string): string {
  if ('count' in problem) return t('from.refuse.squares', { squares: problem.count });
  if ('square' in problem) return t(`from.refuse.${problem.code}`, problem);
  switch (problem.code) {
    case 'unknown':
    case 'several-games':
    case 'finished':
    case 'no-side':
      return t(`from.refuse.${problem.code}`, { text: quote(text) });
    default:
      return explainTranscript(t, problem);
  }
}

async function readVariant(
  options: ChatInputCommandInteraction['options'],
  t: Translate,
): Promise<Result<string, string>> {
  const isRandom = options.getBoolean('opening');
  const from = options.getString('from');
  const corners = options.getInteger('handicap');
  if ([isRandom, from, corners].filter(Boolean).length > 1) return fail(t('from.refuse.one-start'));
  if (corners !== null) return ok(`${VARIANT.handicap}${corners}`);
  if (from === null) return ok(isRandom ? VARIANT.randomOpening : '');
  // Loaded late, since it brings the reader of every format.
  const { readStart } = await import('../../src/games/othello/read-start.js');
  const setup = readStart(from);
  return setup.ok ? ok(variantOf(setup.value, 0)) : fail(explainStart(t, setup.problem, from));
}

export const OTHELLO_DUEL: Duel<OthelloSetup> = {
  game: othello,
  readVariant,
  variantOf,
  setUp,
  isCustom: ({ isChosen }) => isChosen === true,
  async mayFaceComputer(interaction, context, variant) {
    const setup = chosenSetup(variant, 0);
    if (setup === null || setup.handicap !== undefined) return true;
    return mayConsult(interaction, context, [othello.start(setup).position]);
  },
};

export const FROM_OPTION: Option = {
  type: 'string',
  name: 'from',
  description: 'command.othello.start.from',
  suggests: true,
};

export const suggestOpenings: NonNullable<Subcommand['suggest']> = (interaction, { t }) =>
  interaction.respond(
    openingsLike(interaction.options.getFocused(), (it) => openingName(t, it))
      .slice(0, MOST_OPTIONS)
      .map((opening) => ({ name: openingName(t, opening), value: opening.name })),
  );

const { opponent, level, strength, colour, clock, time, open } = DUEL_OPTIONS;

export const start: Subcommand = {
  ...startSubcommand(OTHELLO_DUEL, 'command.othello.start', [
    opponent,
    level,
    strength,
    colour,
    { type: 'boolean', name: 'opening', description: 'command.othello.start.opening' },
    FROM_OPTION,
    {
      type: 'integer',
      name: 'handicap',
      description: 'command.othello.start.handicap',
      min: 1,
      max: HANDICAP_CORNERS.length,
    },
    clock,
    time,
    THREAD_OPTION,
    open,
    PRIVATE_OPTION,
  ]),
  doorways: duelDoorways(OTHELLO_DUEL),
  suggest: suggestOpenings,
};
