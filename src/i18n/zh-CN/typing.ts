import type { Typing } from '../translation.js';

export const typing: Typing = {
  colours: {
    r: '红 红色',
    g: '绿 绿色',
    y: '黄 黄色',
    b: '蓝 蓝色',
    w: '白 白色',
    d: '黑 黑色',
    o: '橙 橙色 橘 橘色',
    p: '紫 紫色',
    // Not 青, which is Japanese for blue.
    c: '天蓝 天蓝色 浅蓝 浅蓝色',
    m: '品红 品红色 洋红 洋红色 玫红 玫红色 粉色 粉红 粉红色',
  },
  and: '和 与 跟',
};
