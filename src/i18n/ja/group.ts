import type { group as english } from '../en/group.js';
import type { WithoutSingulars } from '../translation.js';

export const group: WithoutSingulars<typeof english> = {
  'group.join': '参加',
  'group.leave': '抜ける',
  'group.start': '開始',
  'group.manage': '管理',
  'group.show': 'ここに表示',
  'group.players_other': '{{count}}人',
  'group.lobby': '{{least}}〜{{most}}人用。主催者が開始します。受付終了：{{time}}',
  'group.ended.cancelled': '中止されました。',
  'group.ended.unstarted': '時間内に開始されませんでした。',
  'group.ended.gone': '続けられなくなりました。',
  'group.leave.ask': '棄権しますか？対局中なら投了になり、復帰はできません。',
  'group.leave.confirm': '棄権する',
  'group.leave.done': '棄権しました。',
  'group.manage.ask':
    '参加者を外すか、全体を中止します。該当する対局はレートなしで終了し、元には戻せません。',
  'group.remove': '参加者を外す',
  'group.removed': '{{player}}を外しました。',
  'group.cancel': '全体を中止',
  'group.cancelled': '{{channel}}の{{title}}を中止しました。',
  'group.refuse.busy':
    '{{title}}はすでにここで開催中です。1つのチャンネルで同時に1つまでです。{{link}}',
  'group.refuse.over': 'すでに終了しているため、何も変わっていません。',
  'group.refuse.stale': '状況が変わったため、何も変わっていません。',
  'group.refuse.started': 'すでに始まっています。次回に参加してください。',
  'group.refuse.joined': 'すでに参加しています。',
  'group.refuse.not-joined': '抜けたり外したりできるのは参加中の人だけです。',
  'group.refuse.full': '定員の{{most}}人に達しています。誰かが抜ければ参加できます。',
  'group.refuse.too-few': '{{least}}人以上必要です。参加を待ってください。',
  'group.refuse.not-the-host': 'それができるのは主催者（{{host}}）かモデレーターだけです。',
  'group.refuse.own-game':
    '自分のレート戦が結果なしで終わってしまいます。先に終局か投了をするか、モデレーターに頼んでください。',
  'end.time-up': '時間切れです。',
  'group.summons': '{{players}}：対局の準備ができました。',
  'group.refuse.ahead':
    'あなたも参加しているため、自分より上位の人や進行中のゲームで上回りうる人を外すことも、誰かを外して順位を上げることもできません。参加していないモデレーターに頼んでください。',
  'group.results': '結果',
  'group.refuse.playing':
    'あなたはこの大会に参加しているため、その対局を終了できません。参加していないモデレーターに頼んでください。',
  'group.lobby.scheduled': '{{least}}〜{{most}}人用。少し前にお知らせし、自動で始まります。',
  'group.refuse.left': 'すでに抜けているため、再参加はできません。',
  'group.here': '着席',
  'group.here.ask':
    '{{player}}：「{{button}}」を押しておくと、相手が打たなかった場合に不戦勝になります。',
  'group.here.noted': '確認しました。相手が時間内に打たなければ、あなたの勝ちです。',
  'group.here.move': 'あなたの番です。時間は進んでいます。',
  'end.absent':
    '一手も打たれないまま時間切れになり、相手の着席も確認できませんでした。両者とも得点なしです。',
};
