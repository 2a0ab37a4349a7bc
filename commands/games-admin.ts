import { PermissionFlagsBits } from 'discord.js';
import type { SlashCommand } from '../src/discord/command.js';
import { check } from './games-admin/check.js';
import { end, endFromList, list } from './games-admin/manage.js';
import { settings, settingsControls } from './games-admin/settings.js';

export const gamesAdminCommand: SlashCommand = {
  name: 'games-admin',
  description: 'command.admin',
  permission: PermissionFlagsBits.ManageMessages,
  subcommands: [settings, check, list, end],
  controls: [...settingsControls, endFromList],
};
