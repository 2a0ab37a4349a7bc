import { inlineCode } from 'discord.js';
import { joinList } from '../../../src/discord/messages/format.js';
import type { Picture } from '../../../src/discord/messages/message.js';
import { reasonScene } from '../../../src/games/othello/animation.js';
import type { Reason } from '../../../src/games/othello/reasons.js';
import { opposite, type Position } from '../../../src/games/othello/rules.js';
import { formatSquare, type Square } from '../../../src/games/othello/square.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { othelloPicture } from '../board/frames.js';

export const formatLine = (line: readonly Square[]): string =>
  inlineCode(line.map(formatSquare).join(' '));

/** A sentence to follow one that names the move. */
export function describeReason(t: Translate, reason: Reason): string {
  const values = {
    mover: t(`othello.${reason.mover}`),
    opponent: t(`othello.${opposite(reason.mover)}`),
    line: formatLine(reason.line),
    better: formatSquare(reason.better),
  };
  if ('count' in reason) {
    return t(`reason.${reason.code}`, { ...values, count: reason.count, instead: reason.instead });
  }
  if ('corner' in reason) {
    const wins = formatLine('wins' in reason ? reason.wins : []);
    return t(`reason.${reason.code}`, { ...values, corner: formatSquare(reason.corner), wins });
  }
  if (reason.code === 'miscount') {
    const [score, instead] = [t('othello.score', reason.score), t('othello.score', reason.instead)];
    return t('reason.miscount', { ...values, score, instead });
  }
  return t(`reason.${reason.code}`, { ...values, region: formatLine(reason.framed) });
}

/** `position` is the one before the move. `reason.key` is the small print to go with it. */
export function reasonPicture(t: Translate, position: Position, reason: Reason): Picture {
  const picture = othelloPicture(t, reasonScene(position, reason));
  const listed = (
    key: 'reason.alt-line' | 'reason.alt-framed',
    squares: readonly Square[],
  ): string =>
    squares.length === 0 ? '' : `${t(key, { squares: joinList(t, squares.map(formatSquare)) })} `;
  const drawn = listed('reason.alt-line', reason.line) + listed('reason.alt-framed', reason.framed);
  return { ...picture, alt: drawn + picture.alt };
}
