import { MINUTE } from '../../src/core/time.js';
import { labelsOf, textOf, type ChannelHandle, type StandIn } from '../../src/stand-in/index.js';
import { boardIn, embedTitled, movesOf, squaresOn } from './boards.js';
import { WIPEOUT } from './play.js';

/** A tournament as its players see it. The first of `names` is the host. */
export async function openTournament(
  {
    discord,
    channel,
    skip,
  }: { discord: StandIn; channel: ChannelHandle; skip?: (ms: number) => void },
  names: readonly string[],
  options = '',
) {
  const at = (name: string, place = channel) => discord.member(name).in(place);
  const lobby = (await at(names[0]!).type(`/othello tournament ${options}`)).message!;
  for (const name of names.slice(1)) await at(name).tap(lobby, 'Join');

  const standings = (words: string | RegExp = '') =>
    discord.until(() =>
      channel.messages().findLast((it) => embedTitled(it, /standings/i) && textOf(it).match(words)),
    );

  /** Sits out any break, and waits for this many of the round's boards. */
  async function games(round: number, count = 1) {
    const state = await standings(RegExp(`Round ${round} of \\d+( starts|\n)`));
    if (textOf(state).includes('A short break')) skip?.(MINUTE);
    const threads = await discord.until(() => {
      const found = channel.threads().filter((it) => it.name.startsWith(`Round ${round}:`));
      const shown = found.filter((it) => it.messages().some((board) => labelsOf(board).length > 0));
      return shown.length >= count && shown;
    });
    return threads.map((thread) => {
      const [black, white] = /: (.*) – (.*?)(?: · |$)/.exec(thread.name)!.slice(1) as [
        string,
        string,
      ];
      async function play(transcript = WIPEOUT) {
        let board = boardIn(thread)!;
        for (const move of movesOf(transcript)) {
          const mover = textOf(board).includes('White to move') ? white : black;
          board = (await at(mover, thread).tap(board, move)).message!;
        }
        return board;
      }
      async function resign(loser: string) {
        const asked = await at(loser, thread).type('/othello resign');
        await at(loser, thread).tap(asked.message, 'Yes, resign');
      }
      /** One move each, so that it is rated and no forfeit. */
      async function concede(loser: string) {
        if (squaresOn(boardIn(thread)).includes('d3')) await play('d3c3');
        await resign(loser);
      }
      return { thread, black, white, play, resign, concede };
    });
  }

  return { lobby, at, standings, games, start: () => at(names[0]!).tap(lobby, 'Start') };
}
