import type { recap as english } from '../en/recap.js';
import type { WithoutSingulars } from '../translation.js';

export const recap: WithoutSingulars<typeof english> = {
  'settings.recap': '週間まとめ',
  'settings.recap.about': '先週の対局と上位者を、毎週月曜にデイリーの結果のチャンネルへ投稿します',
  'recap.title': '{{first}}〜{{last}} の週間まとめ',
  'recap.games': 'チャンネルで遊ばれたゲーム',
  'recap.climb': 'レーティング上昇トップ',
  'recap.upset': '今週の番狂わせ',
  'recap.upset.line': '{{winner}}（{{low}}）が{{loser}}（{{high}}）に勝利',
  'recap.replay': '番狂わせを再生',
  'recap.puzzles': 'パズルの正解数トップ',
  'recap.dailies': 'デイリーの正解数トップ',
};
