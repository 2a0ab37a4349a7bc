import type { APIButtonComponentWithCustomId } from 'discord.js';
import { forGame, type Game, type Seat } from '../core/game.js';
import { say, type PlainKey, type Translate, type Wording } from '../i18n/translate.js';
import type { Fixture, Group, GroupRules, News } from '../match/groups/group.js';
import type { Match } from '../match/match.js';
import type { Brain } from '../match/opponent.js';
import type { Scoring } from '../records/credits.js';
import type { Example } from '../render/help.js';
import type { Listing, Page } from '../store/ranking.js';
import type { MemberRecords, RecordStorage, Whose } from '../store/records.js';
import type { SlashCommand } from './interactions/command.js';
import type { Context, Directory, Services } from './interactions/context.js';
import type { Repliable } from './interactions/replies.js';
import type { Outgoing } from './messages/message.js';
import type { Practice } from './practice.js';
import type { BoardView, GroupView } from './presenter/view.js';
import type { Sound } from './sound/soundboard.js';

/** How a game's records read on the stats page and the leaderboard. */
export interface RecordsView {
  describe(t: Translate, records: MemberRecords): string[];
  /** The first is the one that the leaderboard opens on. */
  readonly tables: readonly [Leaderboard, ...Leaderboard[]];
  /** Which games are left out of the records. */
  readonly leftOut: PlainKey;
}

/** Lines that a game adds to its part of the stats page, and buttons to go below. They may be slow to work out. */
export type StatsLines = (
  t: Translate,
  context: Context,
  whose: Whose,
) => Promise<(string | APIButtonComponentWithCustomId)[]>;

export interface Leaderboard {
  readonly name: PlainKey;
  /** For a server in which nobody has ever had a place. */
  readonly empty: PlainKey;
  leaders(t: Translate, storage: RecordStorage, listing: Listing): Promise<Leaders>;
}

export interface Leaders extends Page<{ readonly rank: number; readonly text: string }> {
  /** Explains a mark in the rows. */
  readonly note?: string | null;
}

/** A file format that holds many matches, one after another. */
export interface Archive<Setup = unknown> {
  readonly extension: string;
  format(t: Translate, match: Match<Setup>): string;
}

/** What a finished match offers in a member's history. */
export interface HistoryView<Setup = unknown> {
  /** A few words of plain text, for the player in this seat. */
  score(t: Translate, match: Match<Setup>, seat: Seat): string;
  /** For a match that had moves. */
  buttons(t: Translate, match: Match<Setup>): APIButtonComponentWithCustomId[];
  /** The custom id of a button that plays it through. */
  replayId?(match: Match<Setup>): string;
  readonly archive?: Archive<Setup>;
}

/** A kind of group, such as a race: its rules and its one public message. */
export interface GroupKind<Options = unknown, Report = unknown, Setup = unknown>
  extends GroupRules<Options, Report, Setup>, GroupView<Options, Report> {
  readonly title: Wording;
  /** For a setup that takes a search to find, in place of the one in `terms`. */
  setUp?(
    pool: Services['pool'],
    group: Group<Options, Report>,
    fixture: Fixture<Report>,
  ): Promise<Setup> | undefined;
  /** A link to the group's message is added. */
  announcement(
    t: Translate,
    group: Group<Options, Report>,
    topic: News['topic'],
  ): Pick<Outgoing, 'content' | 'ping'>;
  /** For matches played in threads. It must differ between a group's fixtures. */
  threadName?(t: Translate, group: Group<Options, Report>, fixture: Fixture<Report>): string;
}

/** All that shared code cannot know about a game. It asks here, and never compares a name. */
export interface GameEntry<
  Setup = unknown,
  State = unknown,
  View = unknown,
> extends Scoring<Setup> {
  readonly game: Game<Setup, State>;
  readonly title: Wording;
  readonly command: SlashCommand;
  readonly board: BoardView<Setup, State>;
  computer(tools: Pick<Services, 'pool' | 'random' | 'log'>): Brain<Setup, State, View>;
  /** Work that follows once a member's command or tap has been answered with a board. */
  afterShown?(interaction: Repliable, context: Context, match: Match<Setup>): Promise<void>;
  /** The built file that exports its worker tasks. */
  readonly taskFile?: string;
  readonly groups?: readonly GroupKind[];
  readonly records: RecordsView;
  readonly stats?: readonly StatsLines[];
  readonly history?: HistoryView<Setup>;
  help(t: Translate, mention: Directory['mention']): string;
  /** What its last move sounds like. A win and a loss are any game's. */
  sounds?(state: State): Sound[];
  readonly example?: Example & { readonly alt: Wording };
  /** A first move, which `pinflip doctor` may show in a channel. */
  readonly sample?: { readonly setup: Setup; readonly move: string };
  readonly practice?: Practice<Setup, State>;
  readonly daily?: {
    /** A finished puzzle, with nothing that spoils it. */
    share(t: Translate, match: Match<Setup>): string;
    /** Shows the member's attempt at today's puzzle, in private. */
    play(interaction: Repliable, context: Context): Promise<void>;
    describeSolver?(t: Translate, player: string, moves: number): string;
  };
}

export function gameName(t: Translate, games: readonly GameEntry[], name: string): string {
  return say(t, forGame(games, name).title);
}

export function groupKindsOf(games: readonly GameEntry[]): GroupKind[] {
  return games.flatMap(({ groups }) => groups ?? []);
}

export function taskFilesOf(games: readonly GameEntry[]): string[] {
  return games.flatMap(({ taskFile }) => taskFile ?? []);
}
