import type { duel as english } from '../en/duel.js';
import type { WithoutSingulars } from '../translation.js';

export const duel: WithoutSingulars<typeof english> = {
  'option.opponent': '対戦相手（標準はコンピューター）',
  'option.level': 'コンピューターの強さ',
  'option.colour': '自分の色。黒が先手です',
  'option.clock': '1手ごとの制限時間',
  'option.open': '相手を募集し、最初に承諾した人と対局する',
  'option.colour.black': '黒',
  'option.colour.white': '白',
  'option.colour.random': 'ランダム',

  'command.undo': '自分の直前の手を戻します',
  'button.undo': '待った',
  'button.undo-asked': 'お願い中',
  'undo.ask':
    '{{player}} が {{opponent}} に `{{square}}` の「待った」をお願いしています。承諾すると、この対局はレーティングの対象外になります。',
  'undo.allowed': '{{opponent}} が {{player}} の「待った」を認めました。',
  'undo.refused': '手は戻さず、このまま続けます。',
  'undo.lapsed': '対局が進んだため、「待った」のお願いは無効になりました。',
  'undo.refuse.asked': 'その手の「待った」は、すでにお願いしています。',
  'undo.refuse.unseen':
    'ここでは**外部のアプリを使用**の権限がないため、相手にはこの依頼が見えません。管理者に権限を依頼してください。',
  'undo.refuse.private': 'ここで進行中の非公開ゲームでは「待った」はできません。',
  'undo.refuse.own-request': 'これは自分のお願いです。相手が承諾するのをお待ちください。',

  'level.auto': 'おまかせ',
  'level.beginner': '入門',
  'level.classic': 'クラシック',
  'level.casual': '初級',
  'level.club': '中級',
  'level.expert': '上級',
  'level.master': '達人',

  'challenge.member': '{{host}} が {{guest}} に{{game}}の対局を申し込みました。',
  'challenge.open': '{{host}} が{{game}}の対戦相手を募集しています。',
  'challenge.clock': '制限時間：1手{{duration}}',
  'challenge.expires': '期限：{{time}}',
  'challenge.muted': '少し前に断られているため、通知なしで送りました。',
  'challenge.accept': '承諾',
  'challenge.decline': '断る',
  'challenge.declined': '{{guest}} が {{host}} からの{{game}}の申し込みを断りました。',
  'challenge.withdrawn': '{{host}} が{{game}}の申し込みを取り消しました。',
  'challenge.unanswered': '{{host}} からの{{game}}の申し込みは、返事がないまま期限が切れました。',
  'challenge.cancelled': '{{host}} からの{{game}}の申し込みは取り消されました。',

  'refuse.level-with-member':
    '`level` はコンピューター戦用です。メンバーと対局するときは外してください。',
  'refuse.open-with-opponent':
    '`open` は誰でも受けられる募集です。`open` か `opponent` のどちらかを外してください。',
  'refuse.clock-no-bot':
    'このボットはここではなくアカウントに追加されているため、時間切れをお知らせできません。`clock` を外してください。',
};
