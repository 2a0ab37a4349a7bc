import { ButtonStyle, type APIButtonComponentWithCustomId as Button } from 'discord.js';
import type { Game } from '../../../src/core/game.js';
import { button, defineControl, type Control } from '../../../src/discord/interactions/control.js';
import { doorButton } from '../../../src/discord/interactions/door.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { hintBarOf } from '../../../src/match/fair-play.js';
import { unseenSeat, type Match } from '../../../src/match/match.js';
import { rulesOf } from '../../../src/match/modes.js';

export const RESIGN = defineControl('resign', 'match');
export const CLOSE = defineControl('close', 'match');
export const SHARE = defineControl('share', 'match');
export const HERE = defineControl('here', 'match');
export const RESULTS = defineControl('results', 'match');
export const RESUME = defineControl('resume', 'match');

/** The controls that many games have, each under its game's name. */
export function controlsOf({ name }: Pick<Game, 'name'>): Record<
  'accept' | 'decline' | 'hint' | 'review' | 'rematch',
  Control<'match'>
> & {
  readonly undo: Control<'match' | 'version'>;
  readonly move: Control<'match' | 'version' | 'move'>;
  readonly hintMove: Control<'match' | 'version' | 'move'>;
  readonly vote: Control<'match' | 'version' | 'move'>;
  readonly startVote: Control<'strength' | 'minutes' | 'venue'>;
} {
  return {
    accept: defineControl(`${name}-accept`, 'match'),
    decline: defineControl(`${name}-decline`, 'match'),
    hint: defineControl(`${name}-hint`, 'match'),
    review: defineControl(`${name}-review`, 'match'),
    rematch: defineControl(`${name}-rematch`, 'match'),
    undo: defineControl(`${name}-undo`, 'match', 'version'),
    move: defineControl(`${name}-move`, 'match', 'version', 'move'),
    hintMove: defineControl(`${name}-hint-move`, 'match', 'version', 'move'),
    vote: defineControl(`${name}-vote`, 'match', 'version', 'move'),
    startVote: defineControl(`${name}-start-vote`, 'strength', 'minutes', 'venue'),
  };
}

/** Discord does not keep a private message, so this shows its board again. */
export const resumeButton = (t: Translate, { id }: Match): Button =>
  button(t('button.resume'), RESUME.id({ match: id }));

export function closeButtons(t: Translate, match: Match): Button[] {
  const isOffered = match.ending === null && rulesOf(match).tools.includes('close');
  return isOffered ? [button(t('button.close'), CLOSE.id({ match: match.id }))] : [];
}

/** What a running match's mode allows beside moving. `undo` is for a game that has it. */
export function toolButtons(t: Translate, match: Match, undo?: Button): Button[] {
  const fields = { match: match.id };
  const { tools } = rulesOf(match);
  const { hint } = controlsOf({ name: match.game });
  return [
    ...(unseenSeat(match) === null
      ? []
      : [button(t('group.here'), HERE.id(fields), ButtonStyle.Primary)]),
    ...(hintBarOf(match) === null ? [button(t('button.hint'), hint.id(fields))] : []),
    ...(undo && tools.includes('undo') ? [undo] : []),
    ...(tools.includes('resign') ? [button(t('button.resign'), RESIGN.id(fields))] : []),
    ...closeButtons(t, match),
  ];
}

/** What a final score offers first. With no rematch, the way on is the door. */
export function offerButtons(t: Translate, match: Match): Button[] {
  const { offers } = rulesOf(match);
  const share = offers.includes('share') ? [shareButton(t, match)] : [];
  const results = offers.includes('results')
    ? [button(t('group.results'), RESULTS.id({ match: match.id }), ButtonStyle.Success)]
    : [];
  if (!offers.includes('rematch')) return [...results, ...share, doorButton(t)];
  const id = controlsOf({ name: match.game }).rematch.id({ match: match.id });
  return [...results, button(t('button.rematch'), id, ButtonStyle.Primary), ...share];
}

function shareButton(t: Translate, { id, isShared }: Match): Button {
  const label = t(isShared ? 'daily.shared' : 'daily.share');
  return { ...button(label, SHARE.id({ match: id }), ButtonStyle.Success), disabled: isShared };
}
