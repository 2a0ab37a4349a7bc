import { rowsFor, type Exercise, type MastermindSetup, type MastermindState } from '../game.js';

/** Such as `4-rgg-yyb-grr`: the number of colours, the code, and the guesses so far. One is left. */
export function parsePosition(text: string): MastermindState {
  const [colours, secret = '', ...given] = text.split('-');
  const size = { pegs: secret.length, colours: Number(colours), guesses: given.length + 1 };
  return { variant: { ...size, repeats: true }, secret, rows: rowsFor(secret, given) };
}

export function setupOf(
  { variant, secret, rows }: MastermindState,
  task: Omit<Exercise, 'given'>,
): MastermindSetup {
  return { variant, secret, exercise: { ...task, given: rows.map(({ guess }) => guess) } };
}
