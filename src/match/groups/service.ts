import { randomBytes } from 'node:crypto';
import { fail, ok, type Result } from '../../core/result.js';
import type { Clock } from '../../core/time.js';
import type { Match } from '../match.js';
import { groupLinkOf } from '../modes.js';
import type { GroupStorage } from '../storage.js';
import { GROUP_ID_DIGITS, type Group, type GroupRules } from './group.js';
import { createGroup, type GroupOpening } from './lifecycle.js';

export interface GroupService {
  get<Options, Report>(
    rules: GroupRules<Options, Report>,
    id: string,
  ): Promise<Group<Options, Report> | null>;
  /** Opens a lobby. Fails with the group of this kind that holds the channel. */
  open<Options, Report>(
    rules: GroupRules<Options, Report>,
    opening: GroupOpening<Options>,
  ): Promise<Result<Group<Options, Report>, Group<Options, Report>>>;
  /** Applies a step of the lifecycle to the newest save. An erased group is `over`. */
  change<Options, Report, Problem>(
    group: Group<Options, Report>,
    step: (
      group: Group<Options, Report>,
      now: number,
      rules: GroupRules,
    ) => Result<Group<Options, Report>, Problem>,
  ): Promise<Result<Group<Options, Report>, Problem | 'over'>>;
}

export function createGroupService(storage: GroupStorage, now: Clock): GroupService {
  const isOf = <Options, Report>(
    rules: GroupRules<Options, Report>,
    group: Group | null,
  ): group is Group<Options, Report> =>
    group?.game === rules.game.name && group.kind === rules.kind;

  const service: GroupService = {
    async get(rules, id) {
      const group = await storage.get(id);
      return isOf(rules, group) ? group : null;
    },

    async open(rules, opening) {
      const id = randomBytes(GROUP_ID_DIGITS / 2).toString('hex');
      const group = createGroup(rules, { ...opening, id }, now());
      if (await storage.insert(group)) return ok(group);
      const holder = (await storage.live(group.place.channelId)).find((it) => isOf(rules, it));
      // With none, it ended just now.
      return holder ? fail(holder) : service.open(rules, opening);
    },

    change: ({ id }, step) => storage.change(id, step, now()),
  };
  return service;
}

/** Whether the match belongs to a group that is still running. */
export async function awaitsGroup(storage: GroupStorage, match: Match): Promise<boolean> {
  const link = groupLinkOf(match);
  return link !== null && (await storage.get(link.group))?.ending === null;
}
