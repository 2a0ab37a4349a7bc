import { ButtonStyle, type APIButtonComponentWithCustomId } from 'discord.js';
import { button, buttonRows, defineControl } from '../../../src/discord/interactions/control.js';
import { row, type Outgoing } from '../../../src/discord/messages/message.js';
import type { Style } from '../../../src/discord/messages/style.js';
import { mistakesOf, type Review } from '../../../src/games/othello/review.js';
import { packGame } from '../../../src/games/othello/reviewed-game.js';
import { analyseButton } from '../analyse/controls.js';
import { lessonButtons, RETRY } from '../practice/controls.js';
import { judgedMove } from './advice.js';

/** The whole game rides in `moves`. `key` keeps apart two buttons that lead to one move. */
export const OPEN_STEPS = defineControl('othello-steps', 'moves', 'at', 'key');
export const STEP = defineControl('othello-step', 'moves', 'at', 'key');

export function stepMessage(style: Style, review: Review, at: number): Outgoing {
  const { verdicts } = review;
  const verdict = verdicts[at];
  if (verdict === undefined) throw new RangeError(`The game has no move ${at + 1}`);
  const moves = packGame(review.game);
  const stepTo = (
    name: 'first' | 'back' | 'next' | 'last' | 'mistake',
    target: number,
  ): APIButtonComponentWithCustomId => ({
    ...button(style.t(`coach.button.${name}`), STEP.id({ moves, at: target, key: name.charAt(0) })),
    disabled: target === at || verdicts[target] === undefined,
  });
  const mistake = mistakesOf(review).find(({ index }) => index > at);
  const retry = {
    ...button(style.t('retry.button'), RETRY.moves.id({ moves, at }), ButtonStyle.Success),
    disabled: verdict.reason === null,
  };
  return {
    ...judgedMove(style, verdict),
    components: [
      row(
        stepTo('first', 0),
        stepTo('back', at - 1),
        { ...stepTo('next', at + 1), style: ButtonStyle.Primary },
        stepTo('last', verdicts.length - 1),
      ),
      row(
        stepTo('mistake', mistake?.index ?? at),
        retry,
        analyseButton(style.t, { ...review.game, at }),
      ),
      ...buttonRows(lessonButtons(style.t, verdict.reason)),
    ],
  };
}
