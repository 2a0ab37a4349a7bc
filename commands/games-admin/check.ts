import type { Subcommand } from '../../src/discord/command.js';
import { lines } from '../../src/discord/format.js';
import { describeCosts, missingPermissions, PERMISSIONS } from '../../src/discord/permissions.js';
import { tell } from '../../src/discord/replies.js';
import { requireAuthority } from './authority.js';

export const check: Subcommand = {
  name: 'check',
  description: 'command.admin.check',
  async run(interaction, context) {
    const { t } = context;
    if ((await requireAuthority(interaction, context, 'moderate')) === null) return;
    const missing = missingPermissions(interaction, PERMISSIONS);
    if (missing.length === 0) return tell(interaction, t('check.fine'));
    return tell(interaction, lines(t('check.missing'), describeCosts(t, missing)));
  },
};
