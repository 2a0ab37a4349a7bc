import type { today as english } from '../en/today.js';
import type { WithoutSingulars } from '../translation.js';

export const today: WithoutSingulars<typeof english> = {
  'command.games.today': 'このサーバーの今日のデイリーの順位',
  'today.title': '今日の順位（{{date}}）',
  'today.streak_other': 'サーバーの連続記録：**{{count}}日**',
  'today.keep-streak': '記録を続けるには、今日ここで誰かがクリアする必要があります。',
  'today.no-streak': '1問クリアすると、サーバーの連続記録が始まります。',
  'today.nobody': 'ここではまだ誰も挑戦していません。',
  'today.missed': 'クリアならず：{{players}}',
  'today.playing': '挑戦中：{{players}}',
  'today.more_other': 'ほか{{count}}人',
  'today.play': '{{game}}に挑戦',
  'today.refuse.dm': '順位はサーバーごとのものです。サーバーでお試しください。',
};
