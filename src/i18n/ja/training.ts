import type { training as english } from '../en/training.js';
import type { WithoutSingulars } from '../translation.js';

export const training: WithoutSingulars<typeof english> = {
  'command.othello.train': '検討した自分のミスの復習や、定石の練習を非公開で行います',
  'command.othello.train.opening': '練習する定石の名前',
  'command.othello.train.colour': '定石練習での自分の色',
  'train.title': 'ミスの復習（残り{{due}}問）',
  'train.task': '対局でミスをした局面です。盤の向きは変えてあります。良い手を見つけてください。',
  'train.comes-back': '次の出題は {{time}} です。',
  'train.learnt': 'この局面は身につきました。もう出題されません。',
  'train.done': '今回の復習はこれで終わりです。',
  'train.none-due': 'いま復習するミスはありません。次の出題は {{time}} です。',
  'train.none':
    '復習するミスはありません。対局を終えて {{review}} を使うと、大きなミスがここに出題されます。',
  'drill.title': '定石の練習',
  'drill.unknown': '{{text}} という定石はありません。数文字入力して、候補から選んでください。',
  'drill.again': 'もう一度',
  'drill.as-black': '黒番で',
  'drill.as-white': '白番で',
  'train.door': '{{game}}のミスを復習',
  'stats.loss_other': '検討した{{count}}局の平均損失 {{loss}}',
  'stats.loss.trend': '推移：{{losses}}',
  'stats.loss.opening': '序盤 {{loss}}',
  'stats.loss.middle': '中盤 {{loss}}',
  'stats.loss.ending': '終盤 {{loss}}',
  'stats.loss.costliest': '最も損している点：{{topic}}（計{{discs}}石）',
  'puzzle.button.theme': '問題：{{topic}}',
  'option.theme': 'このテーマの問題だけを出します',
};
