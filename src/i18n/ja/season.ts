import type { season as english } from '../en/season.js';
import type { WithoutSingulars } from '../translation.js';

export const season: WithoutSingulars<typeof english> = {
  'command.othello.season': 'シーズンの順位表と、各大会の優勝者を表示する',
  'command.othello.season.name': 'どのシーズンか（指定しなければ現在のシーズン）',
  'season.title': 'オセロのシーズン',
  'season.of': 'シーズン：{{season}}',
  'season.key': '順位ごとの得点：{{points}}, 1… · 🏆 優勝回数',
  'season.events_other': '{{count}}大会：',
  'season.empty': 'まだ得点はありません。得点は大会の終了時に入ります。',
  'season.export': 'シーズンの順位表と、各大会での得点です。',
  'season.none':
    'ここにはまだシーズンがありません。サーバーで {{command}} に `season` を指定すると始まります。',
  'season.unknown': '{{typed}} というシーズンはありません。最近のシーズン：{{seasons}}',
  'season.refuse.not-yours':
    '{{season}} に大会を追加できるのは、そのシーズンの最初の主催者かモデレーターだけです。依頼するか、別の名前にしてください。',
  'stats.tournaments': '大会優勝：**{{wins}}**回',
};
