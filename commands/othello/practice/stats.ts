import type { StatsLines } from '../../../src/discord/entry.js';
import { PHASES, type Phase } from '../../../src/games/othello/phases.js';
import {
  averageIn,
  costliestTopic,
  runsOf,
  type Losses,
} from '../../../src/games/othello/practice/losses.js';
import { formatDecimal } from '../../../src/i18n/numbers.js';
import { lessonButton, themeButton } from '../../shared/practice/controls.js';

/** The trend has at most this many figures, each for an equal run of games. */
const RUNS = 5;

/** What a member's reviewed games have cost them: over time, by phase, and for which reason. */
export const lossLines: StatsLines = async (t, { store }, { game, memberId }) => {
  const games = await store.training.summaries<Losses>(game, memberId);
  const figure = (some: readonly Losses[], phases: readonly Phase[] = PHASES): string[] => {
    const average = averageIn(some, phases);
    return average === null ? [] : [formatDecimal(t, average, 1)];
  };
  const [loss] = figure(games);
  if (loss === undefined) return [];
  const trend = runsOf(games, RUNS).flatMap((run) => figure(run));
  const byPhase = PHASES.flatMap((phase) =>
    figure(games, [phase]).map((average) => t(`stats.loss.${phase}`, { loss: average })),
  );
  const lines = [
    t('stats.loss', { loss, count: games.length }),
    ...(trend.length > 1 ? [t('stats.loss.trend', { losses: trend.join(' → ') })] : []),
    byPhase.join(' · '),
  ];
  const costliest = costliestTopic(games);
  if (costliest === null) return lines;
  const { topic, discs } = costliest;
  const lesson = { topic, name: `topic.${topic}` } as const;
  return [
    ...lines,
    t('stats.loss.costliest', { topic: t(lesson.name), discs }),
    lessonButton(t, game, lesson),
    themeButton(t, game, lesson),
  ];
};
