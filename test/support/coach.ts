import { textOf, type Turn } from '../../src/stand-in/index.js';
import type { Table } from './table.js';

/** The answer to a request, once any "thinking…" and progress have given way to it. */
export function answerTo({ discord }: Table, turn: Turn) {
  return discord.until(() => {
    const message = turn.current();
    return message && !/^$|^Reviewing/.test(textOf(message)) && message;
  });
}

export const wordsOf = async (table: Table, turn: Turn) => textOf(await answerTo(table, turn));

export async function resign(member: Table['ann'], game: string) {
  const asked = await member.type(`/${game} resign`);
  await member.tap(asked.message, 'Yes, resign');
}

/** Mastermind's skill is worked out in the workers, so the answer may come late. */
export const statsOf = async (table: Table, member: Table['ann']) =>
  wordsOf(table, await member.type('/games stats'));
