import type { Frame } from '../../../src/discord/presenter/frames.js';
import type { MastermindState } from '../../../src/games/mastermind/game.js';
import { smoothDuration, smoothGif } from '../../../src/games/mastermind/gif.js';
import { formatCode } from '../../../src/games/mastermind/notation.js';
import { drawBoard } from '../../../src/games/mastermind/picture.js';
import type { Cover, Scene } from '../../../src/games/mastermind/scene.js';
import type { Translate } from '../../../src/i18n/translate.js';
import type { Match } from '../../../src/match/match.js';
import { isRevealed } from './result.js';

const CLOSED: Cover = { state: 'closed' };

/** The one place where the secret may enter a picture. */
function sceneOf(match: Match, state: MastermindState): Scene {
  const { variant, rows, secret } = state;
  return { variant, rows, cover: isRevealed(match, state) ? { state: 'open', secret } : CLOSED };
}

function describeScene(t: Translate, { variant, rows, cover }: Scene): string {
  return [
    t('mastermind.alt', { used: rows.length, guesses: variant.guesses }),
    ...rows.flatMap(({ guess, pins }) =>
      pins ? t('mastermind.alt.row', { guess: formatCode(guess, variant), ...pins }) : [],
    ),
    cover.state === 'closed'
      ? t('mastermind.alt.covered')
      : t('mastermind.alt.open', { code: formatCode(cover.secret, variant) }),
  ].join(' ');
}

function frameOf(kind: 'still' | 'step', scene: Scene): Frame {
  return {
    kind,
    weight: 1,
    draw: (t) => ({ data: drawBoard(scene), format: 'png', alt: describeScene(t, scene) }),
  };
}

export function mastermindStill(match: Match, state: MastermindState): Frame {
  return frameOf('still', sceneOf(match, state));
}

export function mastermindLead(match: Match, state: MastermindState): Frame[] {
  const scene = sceneOf(match, state);
  const { variant, rows, cover } = scene;
  const lifting: Scene[] =
    cover.state === 'closed' ? [] : [{ ...scene, cover: { ...cover, state: 'lifting' } }];
  const last = rows.at(-1);
  if (last === undefined || (match.ending !== null && match.ending.reason !== 'rules')) {
    return lifting.map((step) => frameOf('step', step));
  }

  const landed = (pegs: number): Scene => ({
    variant,
    rows: [...rows.slice(0, -1), { guess: last.guess.slice(0, pegs), pins: null }],
    cover: CLOSED,
  });
  const pinned: Scene[] = lifting.length === 0 ? [] : [{ ...scene, cover: CLOSED }];
  const steps = [landed(Math.ceil(variant.pegs / 2)), landed(variant.pegs), ...pinned, ...lifting];
  const gif: Frame = {
    kind: 'gif',
    weight: 1,
    holdMs: () => smoothDuration(scene),
    draw: (t) => ({ data: smoothGif(scene), format: 'gif', alt: describeScene(t, scene) }),
  };
  return [gif, ...steps.map((step) => frameOf('step', step))];
}
