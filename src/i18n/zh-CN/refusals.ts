import type { refusals as english } from '../en/refusals.js';
import type { WithoutSingulars } from '../translation.js';

export const refusals: WithoutSingulars<typeof english> = {
  'upload.refused': 'Discord 拒绝我在这里上传，所以这条消息没有附带图片或文件。',
  'button.channel': '就在这里玩',
  'thread.refused.permission':
    'Discord 不允许我创建子区。管理员可以检查我在这里是否有**{{permission}}**权限。',
  'thread.refused.slowed': 'Discord 限制了我创建子区的速度。下次可以创建的时间：{{time}}。',
  'thread.refused.name':
    'Discord 连最普通的子区名称也拒绝了。管理员可以检查本服务器的 AutoMod 规则。',
  'thread.refused.capped': '本服务器的活跃子区已达到 Discord 的上限。管理员可以关闭一些。',
};
