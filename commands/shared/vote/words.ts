import { ButtonStyle, type APIButtonComponentWithCustomId } from 'discord.js';
import { MINUTE } from '../../../src/core/time.js';
import { button } from '../../../src/discord/interactions/control.js';
import { lines, memberName, relativeTime } from '../../../src/discord/messages/format.js';
import { formatDecimal } from '../../../src/i18n/numbers.js';
import type { Translate } from '../../../src/i18n/translate.js';
import { isComputerToMove, type Match } from '../../../src/match/match.js';
import { pollOf } from '../../../src/match/modes.js';
import { averageLossOf, bestVoters, tallyOf, type Poll } from '../../../src/match/vote/poll.js';
import { controlsOf } from '../board/controls.js';

const MOST_NAMED = 3;

function describeStage(t: Translate, match: Match, { stage }: Poll): string {
  if (match.locked) return t('board.clock-stopped');
  if (stage === 'closed' || isComputerToMove(match)) return t('vote.closed');
  if (stage === 'waiting') return t('vote.waiting');
  return t('vote.open', { time: relativeTime(match.deadline ?? 0) });
}

/** The board names only the computer's reply, so this names the move that it answered. */
function describeLast(t: Translate, { last }: Poll): string {
  if (last === undefined) return t('vote.how');
  const { move, votes, of } = last;
  return of === 0 ? t('vote.forced', { move }) : t('vote.chosen', { move, votes, of });
}

/** Always three lines, so that the buttons stay where they are. */
export function describePoll(t: Translate, match: Match, poll: Poll): string {
  const tally = tallyOf(poll).map(({ move, votes }) => `\`${move}\` ${votes}`);
  return lines(
    `⏱️ ${describeStage(t, match, poll)}`,
    `🗳️ ${tally.join(' · ') || t('vote.none')}`,
    `-# ${describeLast(t, poll)}`,
  );
}

/** For a final score. */
export function describeBestVoters(t: Translate, match: Match): string[] {
  const poll = pollOf(match);
  const best = poll === null ? [] : bestVoters(poll).slice(0, MOST_NAMED);
  const named = best.map((voter) => {
    const loss = formatDecimal(t, averageLossOf(voter), 1);
    return `- ${t('vote.voter', { player: memberName(voter), loss, count: voter.judged })}`;
  });
  return named.length === 0 ? [] : [t('vote.best'), ...named];
}

/** Another on the same terms, after a vote game. */
export function voteAgainButtons(t: Translate, match: Match): APIButtonComponentWithCustomId[] {
  const computer = match.seats.find((player) => player.kind === 'computer');
  if (pollOf(match) === null || computer === undefined) return [];
  const id = controlsOf({ name: match.game }).startVote.id({
    strength: computer.level === 'auto' ? 0 : (computer.strength ?? 0),
    minutes: match.timeLimit.ms / MINUTE,
    venue: 'channel',
  });
  return [button(t('button.rematch'), id, ButtonStyle.Primary)];
}
