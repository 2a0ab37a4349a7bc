import type { othello as english } from '../en/othello.js';
import type { WithoutSingulars } from '../translation.js';

export const othello: WithoutSingulars<typeof english> = {
  'command.othello': '友だちやコンピューターと、石をはさんで返すゲーム',
  'command.othello.move': '石を打ちます。対局中でなければコンピューターとの対局を始めます',
  'command.othello.move.square': '打つマス（例：d3）',
  'command.othello.start': 'メンバーまたはコンピューターとオセロを始めます',
  'command.othello.start.opening': 'ランダムな互角の局面から始める',
  'command.othello.board': 'オセロの盤面をチャンネルの一番下に表示します',
  'command.othello.resign': '投了します',

  'othello.black': '黒',
  'othello.white': '白',
  'othello.title-daily': '今日の詰めオセロ',
  'othello.score': '黒 {{black}} – {{white}} 白',
  'othello.to-move': '**{{colour}}の番です。**',
  'othello.member-to-move': '**{{colour}}の番：** {{player}}',
  'othello.thinking': '**{{colour}}が考えています…**',
  'othello.last-move': '{{colour}}が `{{square}}` に打ちました。',
  'othello.named-opening': '定石：{{name}}',
  // Which list to take openings' names from: `english` or `japanese`.
  'othello.opening-names': 'japanese',
  'othello.text-key': '`X` 黒、`O` 白、`*` 打てるマス',
  'othello.no-move-yet': 'まだ着手はありません。',
  'othello.button.squares': '石の位置',
  'othello.spoken.move': '{{colour}}が {{square}} に打ち、{{squares}} を返しました。',
  'othello.spoken.score': '石の数：黒 {{black}}、白 {{white}}。',
  'othello.legal-moves': '打てるマス：{{moves}}',
  'othello.choose': '{{first}}〜{{last}} から選ぶ',

  'othello.skip.title': '{{colour}}はパスです',
  'othello.skip.now': '{{colour}}は打てるマスがないため、続けて{{other}}の番です。',
  'othello.skip.earlier':
    '{{colour}}は打てるマスがなかったため、{{other}}が {{moves}} と続けて打ちました。',

  'othello.final.win': '最終結果：{{colour}}の勝ち',
  'othello.final.draw': '最終結果：引き分け',
  'othello.final.no-result': '最終結果：勝敗なし',
  'othello.final.official': '公式スコア {{black}}–{{white}}（空きマスは勝者のもの）',
  'othello.final.official-reason': 'どちらも打てるマスがありません。',

  'othello.alt':
    'オセロの盤面。黒は{{black}}石：{{blackSquares}}。白は{{white}}石：{{whiteSquares}}。',
  'othello.alt.none': 'なし',
  'othello.alt.last': '直前の手：{{square}}。',
  'othello.alt.flipped': '返した石：{{squares}}。',
  'othello.alt.legal': '{{colour}}が打てるマス：{{moves}}。',

  'othello.opening': 'ランダムな互角の局面から始めます',

  'othello.refuse.not-a-square':
    '{{text}} というマスはありません。a〜hの文字と1〜8の数字で入力してください。',
  'othello.refuse.occupied': '{{text}} にはすでに石があります。',
  'othello.refuse.flips-nothing':
    '{{text}} では石を返せません。相手の石を一直線にはさめるマスに打ってください。',
  'othello.refuse.no-game': 'ここで進行中の対局はないため、この手が初手になります。',
  'othello.final.official-draw': '公式スコア {{black}}–{{white}}（空きマスは半分ずつ）',
  'opening.Perpendicular': '縦取り',
  'opening.Parallel': '平行取り',
  'opening.Diagonal': '斜め取り',
  'opening.X-square': 'X打ち',
  'opening.variation': '{{name}}変化',
  'opening.continuation': '続き',
  'opening.alternative': '別手順',
  'opening.mainline': '{{name}}メインライン',
};
