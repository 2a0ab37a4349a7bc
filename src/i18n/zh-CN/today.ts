import type { today as english } from '../en/today.js';
import type { WithoutSingulars } from '../translation.js';

export const today: WithoutSingulars<typeof english> = {
  'command.games.today': '看看本服务器谁解开了今天的谜题',
  'today.title': '今日排名，{{date}}',
  'today.streak_other': '服务器连续纪录：**{{count}} 天**',
  'today.keep-streak': '今天得有人解出一道谜题，纪录才能延续。',
  'today.no-streak': '解出一道谜题，开启本服务器的连续纪录吧。',
  'today.nobody': '这里还没有人玩过。',
  'today.missed': '未解出：{{players}}',
  'today.playing': '尚未完成：{{players}}',
  'today.more_other': '另有 {{count}} 人',
  'today.play': '玩{{game}}',
  'today.refuse.dm': '排名属于服务器，请到服务器里使用。',
};
