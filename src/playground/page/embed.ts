import type { APIEmbed, APIEmbedField } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { FileView, View } from '../protocol.js';
import { link, markdown } from './markdown.js';
import { isRepeat, update } from './state.js';
import { formatTime } from './timestamp.js';

export function picture(file: FileView, { words }: View, style = 'picture'): TemplateResult {
  // A board that shrinks can put its picture under the second half of a double click.
  const enlarge = (click: MouseEvent): unknown => isRepeat(click) || update({ enlarged: file });
  return html`<button class=${style} title=${words.enlarge} @click=${enlarge}>
    <img src=${file.url} alt=${file.description ?? file.name} />
  </button>`;
}

/** Inline fields share a row, three at most. */
function fieldRows(fields: readonly APIEmbedField[]): APIEmbedField[][] {
  const rows: APIEmbedField[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < 3) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

// The library's embed has no alt text for its picture and caps it at 300 pixels, so this is ours.
export function embed(source: APIEmbed, files: readonly FileView[], view: View): TemplateResult {
  const { author, title, description, fields = [], footer, timestamp, color } = source;
  const fileAt = (url?: string): FileView | undefined => files.find((file) => file.url === url);
  const icon = (url?: string): unknown =>
    fileAt(url) ? html`<img class="icon" src=${url} alt="" />` : nothing;
  const image = fileAt(source.image?.url);
  const thumbnail = fileAt(source.thumbnail?.url);
  const field = ({ name, value }: APIEmbedField): TemplateResult =>
    html`<div><b>${markdown(name, view)}</b>${markdown(value, view)}</div>`;
  const date = timestamp && formatTime(Date.parse(timestamp), 'f', view.me.language);
  const foot = [footer?.text, date].filter(Boolean).join(' • ');
  const borderLeftColor = color ? `#${color.toString(16).padStart(6, '0')}` : undefined;

  return html`<article
    class="embed ${image ? 'with-picture' : ''}"
    style=${styleMap({ borderLeftColor })}
  >
    <div class="top">
      <div class="words">
        ${author && html`<b>${icon(author.icon_url)}${link(author.url, author.name)}</b>`}
        ${title && html`<h3>${link(source.url, markdown(title, view))}</h3>`}
        ${description && markdown(description, view)}
        ${fieldRows(fields).map((row) => html`<div class="fields">${row.map(field)}</div>`)}
      </div>
      ${thumbnail && picture(thumbnail, view, 'thumbnail')}
    </div>
    ${image && picture(image, view)}
    ${foot && html`<footer>${icon(footer?.icon_url)}${foot}</footer>`}
  </article>`;
}
