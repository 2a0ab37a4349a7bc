import type { sound as english } from '../en/sound.js';
import type { WithoutSingulars } from '../translation.js';

export const sound: WithoutSingulars<typeof english> = {
  'command.games.sound': '参加中のボイスチャンネルで対局の効果音をオン・オフする',
  'sound.on':
    '効果音をオンにしました。このサーバーでのあなたの公開ゲームの音が {{channel}} で鳴ります。退出するか、オフにするか、{{minutes}}分間動きがないと止まります。',
  'sound.off': 'あなたのゲームの効果音をオフにしました。',
  'sound.full':
    'このサーバーのサウンドボードには4つの効果音すべてを入れる空きがないため、Discord標準の音で代用します。',
  'sound.forbidden':
    'ここでは専用の効果音を追加できないため、Discord標準の音で代用します。追加には**エクスプレッションを作成**の権限が必要です。',
  'sound.link':
    '**サーバー管理**の権限がある人は、こちらから効果音に必要な権限をまとめて付与できます：{{link}}',
  'sound.refuse.no-bot': '効果音には、ボットが参加しているサーバーのボイスチャンネルが必要です。',
  'sound.refuse.not-in-voice':
    '先にこのサーバーのボイスチャンネルに参加してから、もう一度試してください。',
  'sound.refuse.elsewhere':
    'ボットが入れるボイスチャンネルはサーバーごとに1つで、今は {{channel}} で使われています。そちらに参加してから、もう一度試してください。',
  'sound.refuse.permissions':
    '参加中のボイスチャンネルでは、ボットに**{{permissions}}**の権限がありません。',
  'sound.refuse.no-soundboard':
    'ステージではサウンドボードを使えません。ボイスチャンネルに移動してください。',
  'sound.refuse.silenced':
    'そのチャンネルではボットがミュートされているため、音を鳴らせません。モデレーターが解除できます。',
  'sound.refuse.unanswered':
    'ボイスチャンネルに参加できませんでした。満員の場合は別のチャンネルでお試しください。',
  'permission.Connect': '接続',
  'permission.Speak': '発言',
  'permission.UseSoundboard': 'サウンドボードを使用',
  'door.sound': '効果音オン／オフ',
};
