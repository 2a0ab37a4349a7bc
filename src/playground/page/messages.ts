import '@skyra/discord-components-core/discord-message.js';
import '@skyra/discord-components-core/discord-messages.js';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { FileView, MessageView, View } from '../protocol.js';
import { controlRow } from './controls.js';
import { embed, picture } from './embed.js';
import { markdown } from './markdown.js';
import { profileOf } from './people.js';
import { onScroll, scrollToBottom } from './scroll.js';
import { act, goTo, isRepeat, state } from './state.js';
import { formatTime } from './timestamp.js';

function attachment(file: FileView, view: View): TemplateResult {
  if (file.isPicture) return picture(file, view);
  const size = (file.size / 1000).toLocaleString(view.me.language, {
    style: 'unit',
    unit: 'kilobyte',
    maximumSignificantDigits: 2,
  });
  return html`<div class="card">
    <a href=${file.url} download=${file.name}>${file.name}</a><small>${size}</small>
  </div>`;
}

function privateNote({ id }: MessageView, { words }: View): TemplateResult {
  return html`<small class="private">
    ${words.private} •
    <button @click=${() => act({ kind: 'dismiss', message: id })}>${words.dismiss}</button>
  </small>`;
}

// The library's line for a command, like its mark for an edit, is always in English.
const usedCommand = ({ userId, words }: NonNullable<MessageView['used']>, view: View): unknown =>
  html`<small slot="reply" class="used">
    <img src=${profileOf(view, userId).avatar} alt="" /><span>${words}</span>
  </small>`;

function message(source: MessageView, view: View): TemplateResult {
  const { id, content, embeds, files, components, used } = source;
  const { name, avatar, isBot } = profileOf(view, source.authorId);
  const thread = view.channels.find((channel) => channel.id === id);
  return html`<discord-message
    id="message-${id}"
    class=${source.ephemeral ? 'ephemeral' : ''}
    author=${name}
    avatar=${avatar}
    .bot=${isBot}
    .timestamp=${formatTime(source.createdAt, 't', view.me.language)}
    .highlight=${source.pingsMe}
  >
    ${used && usedCommand(used, view)}
    ${source.loading ? html`<span class="thinking">${view.words.thinking}</span>` : ''}
    ${content && markdown(content, view)}
    ${content && source.edited ? html`<small>${view.words.edited}</small>` : ''}
    <div slot="embeds" class="accessories">
      ${files.filter(({ inEmbed }) => !inEmbed).map((file) => attachment(file, view))}
      ${embeds.map((each) => embed(each, files, view))}
      <div class="controls" tabindex="-1">
        ${components.map((row) => controlRow(row, id, view))}
      </div>
      ${
        thread &&
        html`<button class="card" @click=${() => goTo({ channel: id })}>
          <b>${thread.name}</b><small>${view.words.openThread} ›</small>
        </button>`
      }
      ${source.ephemeral ? privateNote(source, view) : ''}
    </div>
  </discord-message>`;
}

function welcome({ here, examples, messages, words }: View): TemplateResult {
  const example = (line: string): TemplateResult =>
    html`<button
      class="example"
      @click=${(click: MouseEvent) => isRepeat(click) || act({ kind: 'send', line })}
    >
      ${line}
    </button>`;
  return html`<section class="welcome">
    <div class="badge" aria-hidden="true">${here.kind === 'dm' ? '@' : '#'}</div>
    <h2>${here.kind === 'text' ? words.welcome : here.name}</h2>
    ${
      messages.length === 0
        ? html`<p>${words.try}</p>
            <div class="row">${examples.map(example)}</div>`
        : ''
    }
  </section>`;
}

const newBelow = ({ words }: View): TemplateResult =>
  html`<div class="below">
    <button class="button primary" @click=${scrollToBottom}>${words.newMessages} ↓</button>
  </div>`;

export function messageList(view: View): TemplateResult {
  // Markdown is parsed again only for a message that has changed.
  const guarded = (each: MessageView): unknown =>
    guard([JSON.stringify([each, view.me, view.channels])], () => message(each, view));
  return html`<div class="scroller" tabindex="-1" @scroll=${onScroll}>
      <div role="log" aria-label=${view.words.messages}>
        ${welcome(view)}
        <discord-messages no-background>
          ${repeat(view.messages, ({ id }) => id, guarded)}
        </discord-messages>
      </div>
    </div>
    ${state.hasNewBelow ? newBelow(view) : ''}`;
}
