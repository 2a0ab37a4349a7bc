import type { sound as english } from '../en/sound.js';
import type { WithoutSingulars } from '../translation.js';

export const sound: WithoutSingulars<typeof english> = {
  'command.games.sound': '在你所在的语音频道开启或关闭游戏音效',
  'sound.on':
    '音效已开启：你在本服务器的公开游戏会在 {{channel}} 发声。你离开频道、手动关闭或 {{minutes}} 分钟没有走棋时，音效会关闭。',
  'sound.off': '你的游戏音效已关闭。',
  'sound.full': '本服务器的音效板放不下我的全部四个音效，所以用 Discord 自带的音效代替。',
  'sound.forbidden':
    '我无法在这里添加自己的音效，所以用 Discord 自带的音效代替。添加需要**创建表情**权限。',
  'sound.link': '拥有**管理服务器**权限的人可以在这里授予音效所需的全部权限：{{link}}',
  'sound.refuse.no-bot': '音效需要在已添加本机器人的服务器的语音频道中使用。',
  'sound.refuse.not-in-voice': '请先加入本服务器的语音频道，然后重试。',
  'sound.refuse.elsewhere':
    '我在每个服务器只能加入一个语音频道，现在有人在 {{channel}} 收听。请加入该频道，然后重试。',
  'sound.refuse.permissions': '我在你的语音频道缺少**{{permissions}}**权限。',
  'sound.refuse.no-soundboard': '讲堂频道没有音效板，请移到语音频道。',
  'sound.refuse.silenced': '我在该频道被静音或禁听，Discord 不会播放任何声音。管理员可以解除。',
  'sound.refuse.unanswered': 'Discord 没有让我加入你的语音频道。如果频道已满，请换一个。',
  'permission.Connect': '连接',
  'permission.Speak': '讲话',
  'permission.UseSoundboard': '使用音效板',
  'door.sound': '开关音效',
};
