import type { APISelectMenuOption } from 'discord.js';
import { defineControl, select } from '../../../src/discord/interactions/control.js';
import { lines, quote } from '../../../src/discord/messages/format.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import { packGame } from '../../../src/games/othello/reviewed-game.js';
import type {
  TranscriptGame,
  TranscriptProblem,
} from '../../../src/games/othello/transcript/index.js';
import type { Survey } from '../../../src/games/othello/transcript/survey.js';
import { formatTranscript } from '../../../src/games/othello/transcript/writer.js';
import type { Translate } from '../../../src/i18n/translate.js';

/** Each option's value is its number, a space and its packed game, so the file is not kept. */
export const PICK_GAME = defineControl('othello-pick');

const MOST_NAME_LETTERS = 22;
const OPENING_MOVES = 8;
const NO_NAME = '?';

type Players = Pick<TranscriptGame, 'black' | 'white'>;

/** The value has no room for names, so the label is alike in every language and is read back. */
function labelOf(number: number, { black, white }: Players): string {
  const shorten = (name: string | null): string =>
    Array.from(name?.replace(/[\s\p{C}]+/gu, ' ').replaceAll('–', '-') ?? NO_NAME)
      .slice(0, MOST_NAME_LETTERS)
      .join('');
  return `${number}. ${shorten(black)} – ${shorten(white)}`;
}

export function playersIn(label: string): Players {
  const names = /^\d+\. (.*) – (.*)$/.exec(label)?.slice(1) ?? [];
  const [black = null, white = null] = names.map((name) => (name === NO_NAME ? null : name));
  return { black, white };
}

export function explainTranscript(t: Translate, problem: TranscriptProblem): string {
  if (!('line' in problem)) return t(`coach.file.${problem.code}`);
  const { code, game, line, move, text } = problem;
  const reason = t(`coach.fault.${code}`, { text: quote(text) });
  if (line === null) return t('coach.fault-without-line', { game, move, reason });
  return t('coach.fault', { game, line, move, reason });
}

function optionOf(t: Translate, game: Survey['listed'][number]): APISelectMenuOption {
  const { number, black, white, moves, score } = game;
  const result = score ? t('othello.score', score) : t('coach.pick.unfinished');
  return {
    label:
      black === null && white === null ? t('coach.pick.game', { number }) : labelOf(number, game),
    description: `${result} · ${formatTranscript(moves.slice(0, OPENING_MOVES))}…`,
    value: `${number} ${packGame(game)}`,
  };
}

/** Says how many games there are and which could not be read, and offers the rest. */
export function gameList(t: Translate, survey: Survey, search: string): Outgoing {
  const { count, fitting, listed, problems, firstProblem } = survey;
  const options = listed.map((game) => optionOf(t, game));
  return {
    content: lines(
      t('coach.pick.found', { count }),
      firstProblem && t('coach.pick.unreadable', { count: problems }),
      firstProblem && explainTranscript(t, firstProblem),
      search !== '' && t('coach.pick.matching', { text: quote(search), number: fitting }),
      listed.length < fitting && t('coach.pick.more', { listed: listed.length }),
      (listed.length < fitting || (search !== '' && fitting === 0)) && t('coach.pick.find'),
    ),
    components:
      options.length === 0 ? [] : [row(select(PICK_GAME.id({}), t('coach.pick.choose'), options))],
  };
}
