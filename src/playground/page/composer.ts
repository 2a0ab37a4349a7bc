import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isCommand } from '../command-text.js';
import type { Completion, Suggestion, View } from '../protocol.js';
import { scrollToBottom } from './scroll.js';
import { act, ask, state, update } from './state.js';

const NO_SUGGESTION = -1;
/** As in Discord, a quick typist does not ask the bot for suggestions at every key. */
const TYPING_PAUSE = 60;

let line = sessionStorage.getItem('draft') ?? '';
let file: File | undefined;
/** With the line that it was made for, since the member may have typed on. */
let offer: (Completion & { readonly line: string }) | undefined;
let active = NO_SUGGESTION;
let pause = 0;

const element = (id: string): HTMLElement | null => document.getElementById(id);

async function refreshOffer(): Promise<void> {
  const asked = line;
  const { completion } = await ask({ kind: 'complete', line: asked });
  if (asked !== line) return;
  offer = completion && { ...completion, line };
  update();
}

function setLine(text: string): void {
  line = text;
  active = NO_SUGGESTION;
  sessionStorage.setItem('draft', text);
  clearTimeout(pause);
  if (isCommand(text)) pause = window.setTimeout(() => void refreshOffer(), TYPING_PAUSE);
  else offer = undefined;
  update({ problem: undefined });
}

export function fillBox(text: string): void {
  setLine(text);
  element('box')?.focus();
}

export function closeSuggestions(): void {
  offer = undefined;
  active = NO_SUGGESTION;
  update();
}

function take(suggestion: Suggestion): void {
  fillBox(suggestion.line);
  if (suggestion.wantsFile) element('file')?.click();
}

function attach(chosen: File | undefined): void {
  file = chosen;
  update();
  element('box')?.focus();
}

async function encoded(source: File): Promise<{ name: string; base64: string }> {
  const bytes = new Uint8Array(await source.arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return { name: source.name, base64: btoa(binary) };
}

/** A line that is refused goes back in the box, so that nothing typed is lost. */
async function send(): Promise<void> {
  const [text, upload] = [line.trim(), file];
  if (text === '') return;
  if (upload && upload.size > 10 * 2 ** 20)
    return update({ problem: state.view?.words.fileTooLarge });
  file = undefined;
  setLine('');
  scrollToBottom();
  const went = await act({ kind: 'send', line: text, file: upload && (await encoded(upload)) });
  if (!went && line === '') {
    [line, file] = [text, upload];
    sessionStorage.setItem('draft', text);
    update();
  }
}

function onKey(event: KeyboardEvent): void {
  const suggestions = offer?.line === line ? offer.suggestions : [];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  // Enter sends a whole command as typed, unless the member has moved to a suggestion.
  const takes =
    (event.key === 'Tab' && !event.shiftKey) ||
    (event.key === 'Enter' && (active !== NO_SUGGESTION || !offer?.usage));
  const suggestion = suggestions[Math.max(active, 0)];
  if (event.isComposing || suggestion === undefined || !(step || takes)) return;
  event.preventDefault();
  if (step === undefined) return take(suggestion);
  active = (Math.max(active, -step) + step + suggestions.length) % suggestions.length;
  update();
  element(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
}

function popup({ suggestions, usage }: Completion, { words }: View): TemplateResult {
  const item = (suggestion: Suggestion, index: number): TemplateResult =>
    html`<li
      id="suggestion-${index}"
      role="option"
      aria-selected=${index === active}
      @click=${() => take(suggestion)}
    >
      <span>${suggestion.label}</span> <small>${suggestion.detail}</small>
    </li>`;
  const options = usage?.options.map(
    ({ name, required, focused }) =>
      html`<span class="chip ${required ? 'required' : ''} ${focused ? 'focused' : ''}"
        >${name}</span
      >`,
  );
  return html`<div class="popup">
    <ul
      id="suggestions"
      role="listbox"
      aria-label=${words.suggestions}
      ?hidden=${suggestions.length === 0}
    >
      ${suggestions.map(item)}
    </ul>
    ${usage && html`<p><b>${usage.command}</b> ${options} <small>${usage.hint}</small></p>`}
  </div>`;
}

export function composer(view: View): TemplateResult {
  const { words } = view;
  const shown = offer && (offer.usage || offer.suggestions.length > 0) ? offer : undefined;
  const problem = state.online ? state.problem : words.stopped;
  function onSubmit(event: Event): void {
    event.preventDefault();
    element('box')?.focus();
    void send();
  }
  function onFile({ target }: { target: HTMLInputElement }): void {
    attach(target.files?.[0]);
    target.value = '';
  }
  return html`<form class="composer" @submit=${onSubmit}>
    ${shown && popup(shown, view)}
    ${problem && !state.modal ? html`<p class="problem" role="alert">${problem}</p>` : ''}
    ${
      file &&
      html`<button
        type="button"
        class="chip"
        title=${words.remove}
        @click=${() => attach(undefined)}
      >
        ${file.name} ✕
      </button>`
    }
    <div class="bar">
      <input id="file" type="file" hidden @change=${onFile} />
      <button type="button" aria-label=${words.attach} @click=${() => element('file')?.click()}>
        <svg viewBox="0 0 24 24"><path d="M12 5v14M5 12h14" /></svg>
      </button>
      <input
        id="box"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
        spellcheck="false"
        aria-label=${words.box}
        aria-controls="suggestions"
        aria-expanded=${shown !== undefined}
        aria-activedescendant=${active === NO_SUGGESTION ? nothing : `suggestion-${active}`}
        placeholder=${words.box}
        .value=${live(line)}
        @input=${({ target }: { target: HTMLInputElement }) => setLine(target.value)}
        @keydown=${onKey}
      />
      <button aria-label=${words.send}>
        <svg viewBox="0 0 24 24"><path d="M6 12 4 4l17 8-17 8zm0 0h7" /></svg>
      </button>
    </div>
  </form>`;
}
