import { languageOf } from '../i18n/languages.js';
import { type Translate, translator } from '../i18n/translate.js';
import type { User } from '../stand-in/world.js';

export const translatorFor = ({ locale }: User): Translate => translator(languageOf(locale));

type Names = Readonly<Record<'member' | 'bot' | 'channel' | 'parent', string>>;

/** The page is sent its words ready made, and so needs no catalogue. */
export const pageWords = (t: Translate, names: Names) => ({
  fileTooLarge: t('client.file-too-large'),
  stopped: t('page.stopped'),
  failed: t('page.failed'),
  notUnderstood: t('page.not-understood'),
  channels: t('page.channels'),
  dms: t('page.dms'),
  menu: t('page.menu'),
  playAs: t('page.play-as'),
  memberLanguage: t('page.member-language', { name: names.member }),
  serverLanguage: t('page.server-language'),
  latency: t('page.latency'),
  permissions: t('page.permissions', { channel: names.parent }),
  unread: t('page.unread'),
  pings: t('page.pings'),
  messages: t('page.messages'),
  newMessages: t('page.new-messages'),
  welcome: t('page.welcome', { channel: names.channel }),
  try: t('page.try'),
  box: t('page.box', { channel: names.channel }),
  suggestions: t('page.suggestions'),
  attach: t('page.attach'),
  remove: t('page.remove'),
  send: t('page.send'),
  thinking: t('page.thinking', { name: names.bot }),
  private: t('page.private'),
  dismiss: t('page.dismiss'),
  openThread: t('page.open-thread'),
  enlarge: t('page.enlarge'),
  download: t('page.download'),
  select: t('page.select'),
  done: t('page.done'),
  clear: t('page.clear'),
  cancel: t('page.cancel'),
  submit: t('page.submit'),
});

export type PageWords = Readonly<ReturnType<typeof pageWords>>;
