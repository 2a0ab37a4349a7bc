import { embedTitled } from './boards.js';
import { textOf, type ChannelHandle, type StandIn } from '../../src/stand-in/index.js';

/** A race as its racers see it. The first of `names` is the host. */
export async function openRace(
  { discord, channel }: { discord: StandIn; channel: ChannelHandle },
  names: readonly string[],
  options = '',
) {
  const at = (name: string) => discord.member(name).in(channel);
  const lobby = (await at(names[0]!).type(`/mastermind race ${options}`)).message!;
  for (const name of names.slice(1)) await at(name).tap(lobby, 'Join');

  const boardOf = (name: string, words = '') =>
    discord.until(() =>
      at(name)
        .messages()
        .findLast((it) => it.ephemeral && embedTitled(it, /race/) && textOf(it).includes(words)),
    );
  return {
    lobby,
    at,
    boardOf,
    /** Waits for the public message to say this, and gives it. */
    saying: (words: string | RegExp) =>
      discord.until(() => channel.messages().findLast((it) => textOf(it).match(words))),
    /** Resolves once everyone has their board. */
    start: async () => {
      await at(names[0]!).tap(lobby, 'Start');
      for (const name of names) await boardOf(name);
    },
    guess: async (name: string, ...codes: string[]) => {
      const turns = [];
      for (const code of codes) turns.push(await at(name).type(`/mastermind guess ${code}`));
      return turns.at(-1)!;
    },
  };
}
