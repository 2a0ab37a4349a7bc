import { ClientRefusal, type Words } from './errors.js';

const SHORTEST_GUESSABLE = 3;

/** The word, and each way to drop one of its letters. */
const shortenings = (word: string): string[] => [
  word,
  ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1)),
];

/** True for `name` with a letter dropped, added, changed or swapped, or cut short after a drop. */
export function isSlipOf(typed: string, name: string): boolean {
  const word = typed.toLowerCase();
  const forms = shortenings(word);
  return (
    word.length >= SHORTEST_GUESSABLE &&
    shortenings(name).some((form) => form.startsWith(word) || forms.includes(form))
  );
}

export function refusalWithGuess(problem: Words, meant: string | undefined): ClientRefusal {
  if (meant === undefined) return new ClientRefusal(problem);
  return new ClientRefusal((t) => t('client.meant', { problem: problem(t), meant }));
}
