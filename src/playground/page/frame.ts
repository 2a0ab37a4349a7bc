import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ChannelView, LANGUAGES, PersonView, View } from '../protocol.js';
import { profileOf } from './people.js';
import { act, goTo, state, update } from './state.js';

type Language = (typeof LANGUAGES)[number];

const LANGUAGE_NAMES: Record<Language, string> = {
  'en-US': 'English',
  ja: '日本語',
  fr: 'Français',
  'es-ES': 'Español',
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

function latencySwitch(isOn: boolean): TemplateResult {
  const onChange = ({ target }: { target: HTMLInputElement }): Promise<boolean> =>
    act({ kind: 'latency', on: target.checked });
  return html`<label class="switch">
    <input type="checkbox" role="switch" .checked=${isOn} @change=${onChange} />
    Network latency
  </label>`;
}

export function sidebar({ server, channels, here, me, hasLatency }: View): TemplateResult {
  const entry = ({ id, name, kind, closed }: ChannelView): TemplateResult =>
    html`<button
      class="channel ${kind} ${closed ? 'closed' : ''}"
      aria-current=${id === here.id}
      @click=${() => goTo({ channel: id })}
    >
      <i aria-hidden="true">${SIGNS[kind]}</i><span>${name}</span>
    </button>`;
  return html`<aside class=${state.drawerOpen ? 'open' : ''}>
      <header>${server.name}</header>
      <nav aria-label="Channels">
        <small>Text channels</small>
        ${channels.filter(({ kind }) => kind !== 'dm').map(entry)}
        <small>Direct messages</small>
        ${channels.filter(({ kind }) => kind === 'dm').map(entry)}
      </nav>
      <footer>
        ${languagePicker(`${me.name}’s language`, 'member', me.language)}
        ${languagePicker('Server’s language', 'server', server.language)}
        ${latencySwitch(hasLatency)}
      </footer>
    </aside>
    <div class="shade" @click=${() => update({ drawerOpen: false })}></div>`;
}

export function channelHeader(view: View): TemplateResult {
  const { here, me, people } = view;
  const person = ({ id, name }: PersonView): TemplateResult =>
    html`<button
      aria-label=${name}
      aria-pressed=${id === me.id}
      @click=${() => goTo({ member: id })}
    >
      <img src=${profileOf(view, id).avatar} alt="" /><span>${name}</span>
    </button>`;
  return html`<header>
    <button
      class="menu"
      aria-label="Channels and languages"
      aria-expanded=${state.drawerOpen}
      @click=${() => update({ drawerOpen: !state.drawerOpen })}
    >
      <svg viewBox="0 0 24 24"><path d="M4 6h16M4 12h16M4 18h16" /></svg>
    </button>
    <h1><i aria-hidden="true">${here.kind === 'dm' ? '@' : '#'}</i>${here.name}</h1>
    <div class="people" role="group" aria-label="Play as">
      <small aria-hidden="true">Play as</small>
      ${people.filter(({ role }) => role !== 'bot').map(person)}
    </div>
  </header>`;
}
