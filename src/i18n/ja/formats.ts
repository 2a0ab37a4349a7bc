import type { formats as english } from '../en/formats.js';
import type { WithoutSingulars } from '../translation.js';

export const formats: WithoutSingulars<typeof english> = {
  'command.othello.review.find': '対局者名、序盤の手順、33-31のような結果で対局を探す',
  'coach.pick.matching': '{{text}} に一致するのは**{{number}}局**です。',
  'coach.pick.find':
    '`find` に対局者名、序盤の手順、`33-31` のような結果を指定すると絞り込めます。',
  'coach.file.bare-link':
    'このリンクには棋譜が含まれていません。リンク先は開かないので、棋譜を貼り付けるか添付してください。',
  'coach.file.broken-json':
    'JSONが壊れているか、オセロクエストやEgaroucidの棋譜ではありません。保存し直してください。',
  'coach.file.broken-wthor':
    'WTHORファイルが途切れているか、8×8の棋譜ではありません。完全な `.wtb` ファイルを送ってください。',
  'coach.file.too-deep': '括弧の入れ子が深すぎます。保存し直すか、棋譜を貼り付けてください。',
  'coach.fault-without-line': '第{{game}}局の**{{move}}手目**で読み取りを止めました。{{reason}}',
  'coach.fault.misnumbered': '{{text}} は、列をそろえて盤面のちょうど1マスに書いてください。',
  'coach.fault.too-deep': '{{text}} のところで変化の入れ子が深すぎます。',
  'coach.pick.unfitting':
    'その対局は {{text}} に当てはまりません。それでも検討するには、`find` を外してください。',
  'client.twice': '「{{name}}」が2回指定されています。',
};
