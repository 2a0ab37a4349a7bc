// The analysis board is no match and is stored nowhere: each button carries the line that it leads to.

import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId as Button,
  type Message,
} from 'discord.js';
import {
  button,
  controlNameOf,
  defineControl,
  type Fields,
} from '../../../src/discord/interactions/control.js';
import { row, type Row } from '../../../src/discord/messages/message.js';
import type { OthelloState } from '../../../src/games/othello/game.js';
import { packGame, unpackGame } from '../../../src/games/othello/reviewed-game.js';
import { START } from '../../../src/games/othello/rules.js';
import type { Square } from '../../../src/games/othello/square.js';
import { positionIn, sharedWith, type Variation } from '../../../src/games/othello/variation.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { wasTried } from '../../../src/match/solo.js';

/** A packed line takes up to 80 of an id's 100 letters, so the names are short. */
export const ANALYSIS = {
  open: defineControl('othello-analyse', 'line', 'at'),
  /** `key` is a square to play there, or else only keeps two buttons apart. */
  go: defineControl('othello-go', 'line', 'at', 'key'),
  jump: defineControl('othello-jump', 'line'),
  /** The only one that carries the game as played. */
  game: defineControl('othello-game', 'line', 'at'),
  export: defineControl('othello-line', 'line', 'at'),
  playOn: defineControl('othello-from', 'line', 'at'),
};

export const fieldsOf = ({ start, moves, at }: Variation): Fields<'line' | 'at'> => ({
  line: packGame({ start, moves, opening: 0 }),
  at: String(at),
});

export function variationIn({ line, at }: Fields<'line' | 'at'>): Variation {
  const { start, moves } = unpackGame(line);
  return { start, moves, at: Number(at) };
}

/** Two lines do not fit in one id, so the game is read from the button that leads back to it. */
export function playedOn({ components }: Message): readonly Square[] {
  const ids = components
    .flatMap((it) => (it.type === ComponentType.ActionRow ? it.components : []))
    .map(({ customId }) => customId ?? '');
  const id = ids.find((it) => controlNameOf(it) === ANALYSIS.game.name) ?? '';
  return variationIn(ANALYSIS.game.read(id)).moves;
}

export const analyseButton = (t: Translate, variation: Variation): Button =>
  button(t('coach.button.analyse'), ANALYSIS.open.id(fieldsOf(variation)));

/** For an exercise that is over: it opens where the task was set, with the attempt ahead. */
export function analyseButtons(t: Translate, match: Match, state: OthelloState): Button[] {
  const { plies, position } = state;
  const moves = plies.map(({ square }) => square);
  const at = moves.length - match.moves.length;
  return wasTried(match)
    ? [analyseButton(t, { start: plies[0]?.before ?? position, moves, at })]
    : [];
}

export function walkRow(t: Translate, variation: Variation, played: readonly Square[]): Row {
  const { start, moves, at } = variation;
  const here = fieldsOf(variation);
  const stepTo = (target: number): string => ANALYSIS.go.id({ ...here, at: target, key: '' });
  const game = fieldsOf({ ...variation, moves: played, at: sharedWith(variation, played) });
  return row(
    { ...button(t('coach.button.back'), stepTo(at - 1)), disabled: at === 0 },
    {
      ...button(t('analysis.button.forward'), stepTo(at + 1), ButtonStyle.Primary),
      disabled: at === moves.length,
    },
    {
      ...button(t('analysis.button.game'), ANALYSIS.game.id(game)),
      disabled: game.line === here.line,
    },
    {
      ...button(t('coach.button.export'), ANALYSIS.export.id(here)),
      disabled: at === 0 && start === START,
    },
    {
      ...button(t('retry.play-on'), ANALYSIS.playOn.id(here)),
      disabled: positionIn(variation).turn === null,
    },
  );
}
