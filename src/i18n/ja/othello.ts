import type { othello as english } from '../en/othello.js';
import type { WithoutSingulars } from '../translation.js';

export const othello: WithoutSingulars<typeof english> = {
  'command.othello': '友だちやコンピューターと、石をはさんで返すゲーム',
  'command.othello.move': '石を打ちます。対局中でなければコンピューターとの対局を始めます',
  'command.othello.move.square': '打つマス（例：d3）',
  'command.othello.start': 'メンバーまたはコンピューターとオセロを始めます',
  'command.othello.start.opponent': '対戦相手（標準はコンピューター）',
  'command.othello.start.level': 'コンピューターの強さ',
  'command.othello.start.colour': '自分の色。黒が先手です',
  'command.othello.start.opening': 'ランダムな互角の局面から始める',
  'command.othello.start.clock': '1手ごとの制限時間',
  'command.othello.start.open': '相手を募集し、最初に承諾した人と対局する',
  'command.othello.board': 'オセロの盤面をチャンネルの一番下に表示します',
  'command.othello.undo': '自分の直前の手を戻します',
  'command.othello.resign': '投了します',

  'level.beginner': '入門',
  'level.classic': 'クラシック',
  'level.casual': '初級',
  'level.club': '中級',
  'level.expert': '上級',
  'level.master': '達人',

  'option.colour.black': '黒',
  'option.colour.white': '白',
  'option.colour.random': 'ランダム',

  'othello.black': '黒',
  'othello.white': '白',
  'othello.title-daily': '今日の詰めオセロ',
  'othello.score': '黒 {{black}} – {{white}} 白',
  'othello.to-move': '**{{colour}}の番です。**',
  'othello.member-to-move': '**{{colour}}の番：** {{player}}',
  'othello.thinking': '**{{colour}}が考えています…**',
  'othello.last-move': '{{colour}}が `{{square}}` に打ちました。',
  'othello.text-key': '`X` 黒、`O` 白、`*` 打てるマス',
  'othello.legal-moves': '打てるマス：{{moves}}',
  'othello.choose': '{{first}}〜{{last}} から選ぶ',
  'othello.button.undo': '待った',

  'othello.skip.title': '{{colour}}はパスです',
  'othello.skip.now': '{{colour}}は打てるマスがないため、続けて{{other}}の番です。',
  'othello.skip.earlier':
    '{{colour}}は打てるマスがなかったため、{{other}}が {{moves}} と続けて打ちました。',

  'othello.final.win': '最終結果：{{colour}}の勝ち',
  'othello.final.draw': '最終結果：引き分け',
  'othello.final.no-result': '最終結果：勝敗なし',
  'othello.final.official': '公式スコア {{black}}–{{white}}',
  'othello.final.official-reason': 'どちらも打てるマスがありません。',

  'othello.alt':
    'オセロの盤面。黒は{{black}}石：{{blackSquares}}。白は{{white}}石：{{whiteSquares}}。',
  'othello.alt.none': 'なし',
  'othello.alt.last': '直前の手：{{square}}。',
  'othello.alt.flipped': '返した石：{{squares}}。',
  'othello.alt.legal': '{{colour}}が打てるマス：{{moves}}。',

  'challenge.member': '{{host}} が {{guest}} にオセロの対局を申し込みました。',
  'challenge.open': '{{host}} がオセロの対戦相手を募集しています。',
  'challenge.clock': '制限時間：1手{{duration}}',
  'challenge.opening': 'ランダムな互角の局面から始めます',
  'challenge.expires': '期限：{{time}}',
  'challenge.accept': '承諾',
  'challenge.decline': '断る',
  'challenge.declined': '{{guest}} が {{host}} からのオセロの申し込みを断りました。',
  'challenge.withdrawn': '{{host}} がオセロの申し込みを取り消しました。',
  'challenge.unanswered': '{{host}} からのオセロの申し込みは、返事がないまま期限が切れました。',
  'challenge.cancelled': '{{host}} からのオセロの申し込みは取り消されました。',

  'undo.ask':
    '{{player}} が {{opponent}} に `{{square}}` の「待った」をお願いしています。承諾すると、この対局はレーティングの対象外になります。',
  'undo.allowed': '{{opponent}} が {{player}} の「待った」を認めました。',
  'undo.refused': '手は戻さず、このまま続けます。',
  'undo.lapsed': '対局が進んだため、「待った」のお願いは無効になりました。',
  'undo.refuse.own-request': 'これは自分のお願いです。相手が承諾するのをお待ちください。',

  'othello.refuse.not-a-square':
    '{{text}} というマスはありません。a〜hの文字と1〜8の数字で入力してください。',
  'othello.refuse.occupied': '{{text}} にはすでに石があります。',
  'othello.refuse.flips-nothing':
    '{{text}} では石を返せません。相手の石を一直線にはさめるマスに打ってください。',
  'othello.refuse.no-game': 'ここで進行中の対局はないため、この手が初手になります。',
  'othello.refuse.level-with-member':
    '`level` はコンピューター戦用です。メンバーと対局するときは外してください。',
  'othello.refuse.open-with-opponent':
    '`open` は誰でも受けられる募集です。`open` か `opponent` のどちらかを外してください。',
  'othello.refuse.clock-no-bot':
    'このボットはここではなくアカウントに追加されているため、時間切れをお知らせできません。`clock` を外してください。',
};
