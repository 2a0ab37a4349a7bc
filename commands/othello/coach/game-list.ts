import type { APISelectMenuOption } from 'discord.js';
import { defineControl, select } from '../../../src/discord/interactions/control.js';
import { lines, quote } from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import {
  formatTranscript,
  type TranscriptProblem,
} from '../../../src/games/othello/transcript/index.js';
import { packMoves } from '../../../src/games/othello/transcript/packed.js';
import type { Survey } from '../../../src/games/othello/transcript/survey.js';
import type { Translate } from '../../../src/i18n/translate.js';

/** Each option's value is its number, a space and its packed moves, so the file is not kept. */
export const PICK_GAME = defineControl('othello-pick');

const MOST_NAME_LETTERS = 18;
const OPENING_MOVES = 8;

export function explainTranscript(t: Translate, problem: TranscriptProblem): string {
  if (!('line' in problem)) return t(`coach.file.${problem.code}`);
  const { code, game, line, move, text } = problem;
  const reason = t(`coach.fault.${code}`, { text: quote(text) });
  return t('coach.fault', { game, line, move, reason });
}

function optionOf(t: Translate, game: Survey['listed'][number]): APISelectMenuOption {
  const { number, black, white, moves, score } = game;
  const nameOf = (name: string | null): string =>
    Array.from(name?.replace(/[\s\p{C}]+/gu, ' ') ?? '?')
      .slice(0, MOST_NAME_LETTERS)
      .join('');
  const result = score ? t('othello.score', score) : t('coach.pick.unfinished');
  return {
    label:
      black === null && white === null
        ? t('coach.pick.game', { number })
        : t('coach.pick.named', { number, black: nameOf(black), white: nameOf(white) }),
    description: `${result} · ${formatTranscript(moves.slice(0, OPENING_MOVES))}…`,
    value: `${number} ${packMoves(moves)}`,
  };
}

/** Says how many games there are and which could not be read, and offers the rest. */
export function gameList(t: Translate, survey: Survey): Outgoing {
  const { count, listed, problems, firstProblem } = survey;
  const options = listed.map((game) => optionOf(t, game));
  return {
    content: lines(
      t('coach.pick.found', { count }),
      firstProblem && t('coach.pick.unreadable', { count: problems }),
      firstProblem && explainTranscript(t, firstProblem),
      listed.length < count - problems && t('coach.pick.more', { listed: listed.length }),
    ),
    components:
      options.length === 0 ? [] : [row(select(PICK_GAME.id({}), t('coach.pick.choose'), options))],
  };
}
