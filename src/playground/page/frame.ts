import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Action, ChannelView, LANGUAGES, PersonView, Unread, View } from '../protocol.js';
import { profileOf } from './people.js';
import { act, goTo, state, update } from './state.js';

type Language = (typeof LANGUAGES)[number];

const LANGUAGE_NAMES: Record<Language, string> = {
  'en-US': 'English',
  ja: '日本語',
  fr: 'Français',
  'es-ES': 'Español',
  de: 'Deutsch',
  'pt-BR': 'Português do Brasil',
  ko: '한국어',
  'zh-CN': '简体中文',
};

const SIGNS = { text: '#', thread: '└', dm: '@' };

function languagePicker(label: string, of: 'member' | 'server', current: string): TemplateResult {
  const onChange = ({ target }: { target: HTMLSelectElement }): Promise<boolean> =>
    act({ kind: 'language', of, language: target.value as Language });
  return html`<label>
    <small>${label}</small>
    <select @change=${onChange}>
      ${Object.entries(LANGUAGE_NAMES).map(
        ([id, name]) =>
          html`<option value=${id} .selected=${live(id === current)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

function toggle(label: string, isOn: boolean, action: (on: boolean) => Action): TemplateResult {
  const onChange = ({ target }: { target: HTMLInputElement }): Promise<boolean> =>
    act(action(target.checked));
  return html`<label class="switch">
    <input type="checkbox" role="switch" .checked=${isOn} @change=${onChange} />
    ${label}
  </label>`;
}

function permissionSwitches({ permissions, words }: View): unknown {
  if (permissions.length === 0) return nothing;
  const held = permissions.filter((it) => it.held).length;
  // On a phone the switches open below the screen's edge.
  const reveal = ({ target }: { target: Element }): void =>
    target.scrollIntoView({ block: 'nearest' });
  return html`<details class="permissions" @toggle=${reveal}>
    <summary>
      <span>${words.permissions}</span>
      <small class=${held < permissions.length ? 'lacking' : ''}
        >${held}/${permissions.length}</small
      >
    </summary>
    ${permissions.map(({ name, label, held }) => toggle(label, held, (on) => ({ kind: 'permission', name, on })))}
  </details>`;
}

function describe(unread: Unread | undefined, { words }: View): string | typeof nothing {
  if (unread?.pings) return `${words.pings}: ${unread.pings}`;
  return unread?.messages ? words.unread : nothing;
}

/** A count of pings, or else a dot. Its button says the same in words, with `describe`. */
const badge = (unread: Unread | undefined): unknown =>
  unread?.messages
    ? html`<mark class=${unread.pings ? 'pings' : ''} aria-hidden="true"
        >${unread.pings || ''}</mark
      >`
    : nothing;

/** A tap joins the voice channel, and another leaves it. */
function lounge(view: View): TemplateResult {
  const { name, listeners } = view.lounge;
  const isIn = listeners.includes(view.me.id);
  const faces = listeners
    .map((id) => profileOf(view, id))
    .map((it) => html`<img src=${it.avatar} alt=${it.name} title=${it.name} />`);
  return html`<button
    class="channel"
    aria-pressed=${isIn}
    @click=${() => act({ kind: 'voice', on: !isIn })}
  >
    <i aria-hidden="true">♪</i><span>${name}</span>${faces}
  </button>`;
}

export function sidebar(view: View): TemplateResult {
  const { server, channels, here, me, hasLatency, unread, words } = view;
  const entry = ({ id, name, kind, closed }: ChannelView): TemplateResult =>
    html`<button
      class="channel ${kind} ${closed ? 'closed' : ''}"
      title=${describe(unread[id], view)}
      aria-current=${id === here.id}
      @click=${() => goTo({ channel: id })}
    >
      <i aria-hidden="true">${SIGNS[kind]}</i><span>${name}</span>${badge(unread[id])}
    </button>`;
  return html`<aside class=${state.drawerOpen ? 'open' : ''}>
      <header>${server.name}</header>
      <nav>
        <small>${words.channels}</small>
        ${channels.filter(({ kind }) => kind !== 'dm').map(entry)}
        <small>${words.voice}</small>
        ${lounge(view)}
        <small>${words.dms}</small>
        ${channels.filter(({ kind }) => kind === 'dm').map(entry)}
      </nav>
      <footer>
        ${languagePicker(words.memberLanguage, 'member', me.language)}
        ${languagePicker(words.serverLanguage, 'server', server.language)}
        ${toggle(words.latency, hasLatency, (on) => ({ kind: 'latency', on }))}
        ${permissionSwitches(view)}
      </footer>
    </aside>
    <div class="shade" @click=${() => update({ drawerOpen: false })}></div>`;
}

export function channelHeader(view: View): TemplateResult {
  const { here, me, people, unread, words } = view;
  const person = ({ id, name }: PersonView): TemplateResult =>
    html`<button
      aria-label=${name}
      title=${describe(unread[id], view)}
      aria-pressed=${id === me.id}
      @click=${() => goTo({ member: id })}
    >
      <img src=${profileOf(view, id).avatar} alt="" /><span>${name}</span
      >${id === me.id ? nothing : badge(unread[id])}
    </button>`;
  return html`<header>
    <button
      class="menu"
      aria-label=${words.menu}
      title=${describe(unread[me.id], view)}
      aria-expanded=${state.drawerOpen}
      @click=${() => update({ drawerOpen: !state.drawerOpen })}
    >
      <svg viewBox="0 0 24 24"><path d="M4 6h16M4 12h16M4 18h16" /></svg>${badge(unread[me.id])}
    </button>
    <h1><i aria-hidden="true">${here.kind === 'dm' ? '@' : '#'}</i>${here.name}</h1>
    <div class="people" role="group" aria-label=${words.playAs}>
      <small aria-hidden="true">${words.playAs}</small>
      ${people.filter(({ role }) => role !== 'bot').map(person)}
    </div>
  </header>`;
}
