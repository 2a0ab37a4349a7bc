import { controlsOf, labelsOf, textOf, type Message } from '../../src/stand-in/index.js';

/** What a player can read off a board or a pad, from its English words alone. */
export interface Reading {
  readonly matchId: string;
  /** Null unless a control carries it. */
  readonly version: number | null;
  readonly game: 'othello' | 'mastermind';
  readonly stage: 'challenge' | 'playing' | 'thinking' | 'over';
  /** How many moves it shows to have been made. In mid-animation this may lag behind `latest`. */
  readonly length: number;
  /** The last of those moves, as far back as it names them. */
  readonly latest: readonly string[];
  readonly isWhiteToMove: boolean;
}

const FIRST_DISCS = 4;
const SCORE = /Black (\d+) – (\d+) White/;
const PICTURED_SCORE = /Black has (\d+):.* White has (\d+):/;

function stageOf(message: Message, text: string): Reading['stage'] {
  if (labelsOf(message).includes('Accept')) return 'challenge';
  if (text.includes('Final score')) return 'over';
  return text.includes('is thinking') ? 'thinking' : 'playing';
}

/** Null for any other message, such as a refusal or a board's stub. */
export function read(message: Message | undefined): Reading | null {
  if (message === undefined) return null;
  const ids = controlsOf(message).map((control) =>
    'custom_id' in control ? control.custom_id : '',
  );
  const [, matchId = null] = /:([0-9a-f]{16})\b/.exec(ids.join(' ')) ?? [];
  const [, version] = /-(?:move|vote):[0-9a-f]{16}:(\d+)/.exec(ids.join(' ')) ?? [];
  const text = textOf(message);
  const stage = stageOf(message, text);
  if (matchId === null) return null;

  const [, black, white] = SCORE.exec(text) ?? PICTURED_SCORE.exec(text) ?? [];
  const latest = [...text.matchAll(/`(\w{4})` \d black|(?:Black|White) played `(\w\d)`\./g)].map(
    ([, guess, square]) => guess ?? square ?? '',
  );
  return {
    matchId,
    version: version === undefined ? null : Number(version),
    game: text.includes('Othello') ? 'othello' : 'mastermind',
    stage,
    length: black === undefined ? latest.length : Number(black) + Number(white) - FIRST_DISCS,
    latest,
    isWhiteToMove: text.includes('White to move'),
  };
}
