import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import type { View } from '../protocol.js';
import { fillBox } from './composer.js';
import { profileOf } from './people.js';
import { goTo } from './state.js';
import './timestamp.js';

interface Node {
  readonly type: string;
  readonly content?: string | readonly Node[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly target?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

type Drawn = TemplateResult | string | readonly Drawn[];

export function link(url: string | undefined, label: Drawn, style = ''): Drawn {
  if (!url || !/^https?:\/\//.test(url)) return label;
  return html`<a class=${style} href=${url} target="_blank" rel="noreferrer">${label}</a>`;
}

function mention(text: Drawn, onClick?: () => void): Drawn {
  return onClick
    ? html`<button class="mention" @click=${onClick}>${text}</button>`
    : html`<span class="mention">${text}</span>`;
}

const channelName = ({ channels, lounge }: View, id: string): string =>
  `#${[...channels, lounge].find((channel) => channel.id === id)?.name ?? 'unknown'}`;

/** A link to a message or a channel leads there, and never out to Discord. */
function jump({ type, target = '' }: Node, label: Drawn, view: View): Drawn | undefined {
  const [, channel, message] =
    /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)(?:\/(\d+))?$/.exec(target) ?? [];
  if (channel === undefined) return undefined;
  const text = type === 'link' ? label : `${channelName(view, channel)}${message ? ' › 💬' : ''}`;
  return mention(text, () => goTo({ channel }, message));
}

function draw(node: Node, view: View): Drawn {
  const { content = '', id = '' } = node;
  const inner = typeof content === 'string' ? content : content.map((child) => draw(child, view));
  switch (node.type) {
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'blockQuote':
      return html`<blockquote>${inner}</blockquote>`;
    case 'heading':
    case 'subtext':
      return html`<span class=${node.type}>${inner}</span>`;
    case 'spoiler':
      return html`<span class="spoiler" tabindex="0">${inner}</span>`;
    case 'link':
    case 'url':
    case 'autolink':
      return jump(node, inner, view) ?? link(node.target, inner);
    case 'br':
    case 'newline':
      return '\n';
    case 'twemoji':
      return node.name ?? '';
    case 'emoji':
      return `:${node.name}:`;
    case 'user':
      return mention(`@${profileOf(view, id).name}`);
    case 'role':
    case 'everyone':
    case 'here':
      return mention(`@${node.type}`);
    case 'channel':
      if (id === view.lounge.id) return mention(channelName(view, id));
      return mention(channelName(view, id), () => goTo({ channel: id }));
    case 'slashCommand':
      return mention(`/${node.fullName}`, () => fillBox(`/${node.fullName} `));
    case 'timestamp':
      return html`<live-time
        seconds=${node.timestamp}
        format=${node.format ?? 'f'}
        lang=${view.me.language}
      ></live-time>`;
    default:
      return inner;
  }
}

/** The parser has no lists, so their marks become bullets first, outside code blocks. */
const withBullets = (text: string): string =>
  text.replaceAll(/```[^]*?```|^( *)[-*] /gm, (whole, indent?: string) =>
    indent === undefined ? whole : `${indent}•\u2002`,
  );

/** Lit sets every string as text, so nothing that a person types can become markup. */
export function markdown(text: string, view: View): TemplateResult {
  const nodes = parse(withBullets(text), 'extended') as readonly Node[];
  // A code block ends its own line.
  const kept = nodes.filter((it, at) => !(it.type === 'br' && nodes[at - 1]?.type === 'codeBlock'));
  return html`<span class="markdown">${kept.map((node) => draw(node, view))}</span>`;
}
