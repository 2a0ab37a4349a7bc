import { languageOf } from '../i18n/languages.js';
import { type PlainKey, type Translate, translator } from '../i18n/translate.js';
import type { User } from '../stand-in/world.js';

export const translatorFor = ({ locale }: User): Translate => translator(languageOf(locale));

const PLAIN = {
  fileTooLarge: 'client.file-too-large',
  stopped: 'page.stopped',
  failed: 'page.failed',
  notUnderstood: 'page.not-understood',
  channels: 'page.channels',
  voice: 'page.voice',
  dms: 'page.dms',
  menu: 'page.menu',
  playAs: 'page.play-as',
  serverLanguage: 'page.server-language',
  latency: 'page.latency',
  unread: 'page.unread',
  pings: 'page.pings',
  messages: 'page.messages',
  newMessages: 'page.new-messages',
  try: 'page.try',
  suggestions: 'page.suggestions',
  attach: 'page.attach',
  remove: 'page.remove',
  send: 'page.send',
  private: 'page.private',
  dismiss: 'page.dismiss',
  edited: 'page.edited',
  openThread: 'page.open-thread',
  enlarge: 'page.enlarge',
  download: 'page.download',
  select: 'page.select',
  done: 'page.done',
  clear: 'page.clear',
  cancel: 'page.cancel',
  submit: 'page.submit',
} satisfies Record<string, PlainKey>;

type Plain = Record<keyof typeof PLAIN, string>;
type Named = Record<'memberLanguage' | 'permissions' | 'welcome' | 'box' | 'thinking', string>;
type Names = Record<'member' | 'bot' | 'channel' | 'parent', string>;

export type PageWords = Readonly<Plain & Named>;

/** The page is sent its words ready made, and so needs no catalogue. */
export function pageWords(t: Translate, names: Readonly<Names>): PageWords {
  const plain = Object.entries(PLAIN).map(([name, key]) => [name, t(key)]);
  return {
    ...(Object.fromEntries(plain) as Plain),
    memberLanguage: t('page.member-language', { name: names.member }),
    permissions: t('page.permissions', { channel: names.parent }),
    welcome: t('page.welcome', { channel: names.channel }),
    box: t('page.box', { channel: names.channel }),
    thinking: t('page.thinking', { name: names.bot }),
  };
}
