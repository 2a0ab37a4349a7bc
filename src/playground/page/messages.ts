import '@skyra/discord-components-core/discord-command.js';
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
import { act, goTo } from './state.js';
import { formatTime } from './timestamp.js';

function attachment(file: FileView): TemplateResult {
  if (file.isPicture) return picture(file);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return html`<div class="card">
    <a href=${file.url} download=${file.name}>${file.name}</a><small>${size}</small>
  </div>`;
}

function privateNote({ id }: MessageView): TemplateResult {
  return html`<small class="private">
    Only you can see this •
    <button @click=${() => act({ kind: 'dismiss', message: id })}>Dismiss message</button>
  </small>`;
}

function usedCommand({ userId, command }: NonNullable<MessageView['used']>, view: View): unknown {
  const { name, avatar } = profileOf(view, userId);
  return html`<discord-command
    slot="reply"
    author=${name}
    avatar=${avatar}
    command=${command}
  ></discord-command>`;
}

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
    .edited=${source.edited && content !== ''}
    .highlight=${source.pingsMe}
  >
    ${used && usedCommand(used, view)}
    ${source.loading ? html`<span class="thinking">${name} is thinking…</span>` : ''}
    ${content && markdown(content, view)}
    <div slot="embeds" class="accessories">
      ${files.filter(({ inEmbed }) => !inEmbed).map(attachment)}
      ${embeds.map((each) => embed(each, files, view))}
      ${components.map((row) => controlRow(row, id, view))}
      ${
        thread &&
        html`<button class="card" @click=${() => goTo({ channel: id })}>
          <b>${thread.name}</b><small>Open the thread ›</small>
        </button>`
      }
      ${source.ephemeral ? privateNote(source) : ''}
    </div>
  </discord-message>`;
}

function welcome({ here, examples, messages }: View): TemplateResult {
  const example = (line: string): TemplateResult =>
    html`<button class="example" @click=${() => act({ kind: 'send', line })}>${line}</button>`;
  return html`<section class="welcome">
    <div class="badge" aria-hidden="true">${here.kind === 'dm' ? '@' : '#'}</div>
    <h2>${here.kind === 'text' ? `Welcome to #${here.name}!` : here.name}</h2>
    ${
      messages.length === 0
        ? html`<p>Try one of these, or type <code>/</code> to see every command.</p>
            <div class="row">${examples.map(example)}</div>`
        : ''
    }
  </section>`;
}

export function messageList(view: View): TemplateResult {
  // Markdown is parsed again only for a message that has changed.
  const guarded = (each: MessageView): unknown =>
    guard([JSON.stringify([each, view.me, view.channels])], () => message(each, view));
  return html`<div class="scroller">
    <div role="log" aria-label="Messages">
      ${welcome(view)}
      <discord-messages no-background>
        ${repeat(view.messages, ({ id }) => id, guarded)}
      </discord-messages>
    </div>
  </div>`;
}
