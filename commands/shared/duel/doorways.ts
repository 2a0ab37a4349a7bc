import { STRONGEST } from '../../../src/core/levels.js';
import type { Choice } from '../../../src/discord/interactions/command.js';
import type { Doorway, Menu } from '../../../src/discord/interactions/door.js';
import { NEWCOMER, stepOf } from '../../../src/records/strength.js';
import { requirePicked } from '../opponents.js';
import { DUEL_OPTIONS, startDuel } from './start.js';
import { defaultLevelOf, PLAIN_DUEL, type Duel } from './terms.js';

const LEVEL: Menu = {
  name: 'level',
  title: 'door.level',
  // The server's default comes first.
  choices(context) {
    const isDefault = ({ value }: Choice<string>): number =>
      Number(value === defaultLevelOf(context));
    return DUEL_OPTIONS.level.choices.toSorted((a, b) => isDefault(b) - isDefault(a));
  },
};

const COLOUR: Menu = {
  name: 'colour',
  title: 'door.colour',
  choices: () => DUEL_OPTIONS.colour.choices,
};

const CLOCK: Menu = {
  name: 'clock',
  title: 'door.clock',
  choices: () => [
    { value: '0', label: (t) => t('state.off') },
    ...DUEL_OPTIONS.clock.choices.map((it) => ({ ...it, value: String(it.value) })),
  ],
};

/** A game against the computer, in private or in the channel, and a challenge to a member. */
export function duelDoorways<Setup>(duel: Duel<Setup>): Doorway[] {
  const againstComputer = (venue: 'private' | 'channel'): Doorway => ({
    page: 'game',
    label: `door.play.${venue}`,
    menus: [LEVEL, COLOUR],
    open: (tap, context, chosen) =>
      startDuel(tap, context, duel, {
        ...PLAIN_DUEL,
        ...chosen,
        venue: venue === 'private' ? venue : null,
      }),
  });
  return [
    {
      ...againstComputer('private'),
      async standing({ t, store }, memberId) {
        const { strength } = (await store.records.strengthOf(duel.game.name, memberId)) ?? NEWCOMER;
        return t('door.strength', { strength: stepOf(strength), most: STRONGEST });
      },
    },
    againstComputer('channel'),
    {
      page: 'friends',
      label: (t, game) => t('door.challenge', { game }),
      menus: [CLOCK],
      picksMember: true,
      async open(tap, context, { clock }) {
        const opponent = await requirePicked(tap, context);
        if (opponent === null) return;
        const choices = { ...PLAIN_DUEL, opponent, clock: Number(clock) };
        return startDuel(tap, context, duel, { ...choices, venue: null });
      },
    },
  ];
}
