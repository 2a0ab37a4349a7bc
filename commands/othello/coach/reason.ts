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

function describeClaim(t: Translate, reason: Reason): string {
  const { framed } = reason;
  const values = {
    mover: t(`othello.${reason.mover}`),
    opponent: t(`othello.${opposite(reason.mover)}`),
    line: formatLine(reason.line),
    better: formatSquare(reason.better),
    corner: 'corner' in reason ? formatSquare(reason.corner) : '',
    square: 'square' in reason ? formatSquare(reason.square) : '',
    edge: 'edge' in reason ? t(`reason.edge.${reason.edge}`) : '',
    wins: 'wins' in reason ? formatLine(reason.wins) : '',
    region: formatLine(framed),
    squares: framed.map((square) => formatLine([square])).join(t('reason.and')),
    count: framed.length,
  };
  if (reason.code === 'miscount') {
    const [score, instead] = [t('othello.score', reason.score), t('othello.score', reason.instead)];
    return t('reason.miscount', { ...values, score, instead });
  }
  return t(`reason.${reason.code}`, { ...values, instead: 'count' in reason ? reason.instead : 0 });
}

/** To follow a sentence that names the move. */
export function describeReason(t: Translate, reason: Reason): string {
  const claim = describeClaim(t, reason);
  if ('edge' in reason && reason.wins.length > 1) {
    return `${claim} ${t('reason.way', { wins: formatLine(reason.wins) })}`;
  }
  if (reason.fate === undefined) return claim;
  const [played = '', reply = ''] = reason.line.map(formatSquare);
  const opponent = t(`othello.${opposite(reason.mover)}`);
  return `${claim} ${t(`reason.fate.${reason.fate}`, { played, reply, opponent, better: formatSquare(reason.better) })}`;
}

/** `position` is the one before the move. `reason.key` is the small print to go with it. */
export function reasonPicture(t: Translate, position: Position, reason: Reason): Picture {
  const picture = othelloPicture(t, reasonScene(position, reason));
  const listed = (
    key: `reason.alt-${'better' | 'line' | 'framed'}`,
    squares: readonly Square[],
  ): string =>
    squares.length === 0 ? '' : `${t(key, { squares: joinList(t, squares.map(formatSquare)) })} `;
  const drawn =
    listed('reason.alt-better', [reason.better]) +
    listed('reason.alt-line', reason.line) +
    listed('reason.alt-framed', reason.framed);
  return { ...picture, alt: drawn + picture.alt };
}
