import {
  describeAbsence,
  describeCosts,
  missingPermissions,
  PERMISSIONS,
} from '../../src/discord/api/permissions.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { replyPrivately } from '../../src/discord/interactions/replies.js';
import { lines } from '../../src/discord/messages/format.js';
import { requireAuthority } from './authority.js';

export const check: Subcommand = {
  name: 'check',
  description: 'command.admin.check',
  answer: 'private',
  async run(interaction, context) {
    const { t } = context;
    if ((await requireAuthority(interaction, context, 'moderate')) === null) return;
    const absence = describeAbsence(t, interaction);
    if (absence !== null) return replyPrivately(interaction, absence);
    const missing = missingPermissions(interaction, PERMISSIONS);
    if (missing.length === 0) return replyPrivately(interaction, t('check.fine'));
    return replyPrivately(interaction, lines(t('check.missing'), describeCosts(t, missing)));
  },
};
