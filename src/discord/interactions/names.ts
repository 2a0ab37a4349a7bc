import { GuildMember, type Interaction, type User } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../core/time.js';
import type { NameOf } from '../../match/names.js';

/** The names that interactions have lately brought. Only those that enter a match are stored. */
export interface RecentNames {
  note(interaction: Interaction): void;
  readonly nameOf: NameOf;
}

type Nicknamed = GuildMember | { readonly nick?: string | null } | null | undefined;

export function createRecentNames(): RecentNames {
  // Long enough for a modal or a button to carry on what a command began.
  const names = new LRUCache<string, string>({ max: 10_000, ttl: 30 * MINUTE });
  return {
    note(interaction) {
      function keep(user: User, member: Nicknamed): void {
        const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
        names.set(`${interaction.guildId} ${user.id}`, nickname ?? user.displayName);
      }
      keep(interaction.user, interaction.member);
      const resolved = interaction.isChatInputCommand() ? interaction.options.resolved : null;
      const picked = interaction.isUserSelectMenu() ? interaction : resolved;
      for (const [id, user] of picked?.users ?? []) keep(user, picked?.members?.get(id));
    },
    nameOf: (guildId, memberId) => names.get(`${guildId} ${memberId}`),
  };
}
