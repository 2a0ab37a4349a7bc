import type { refusals as english } from '../en/refusals.js';
import type { WithoutSingulars } from '../translation.js';

export const refusals: WithoutSingulars<typeof english> = {
  'upload.refused':
    'ここではDiscordにアップロードを拒否されるため、画像やファイルなしで表示しています。',
  'button.channel': 'ここで遊ぶ',
  'thread.refused.permission':
    'Discordにスレッドの作成を拒否されました。管理者は、ここでボットに**{{permission}}**の権限があるか確認してください。',
  'thread.refused.slowed':
    'Discordがスレッドの作成ペースを制限しています。次に作成できるのは{{time}}です。',
  'thread.refused.name':
    '簡単な名前でもスレッド名をDiscordに拒否されました。管理者は、このサーバーのAutoModのルールを確認してください。',
  'thread.refused.capped':
    'このサーバーのアクティブなスレッド数がDiscordの上限に達しています。モデレーターがいくつかクローズすると作成できます。',
};
