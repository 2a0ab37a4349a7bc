import type { APIButtonComponent } from 'discord-api-types/v10';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Control, Row } from '../../stand-in/world.js';
import type { View } from '../protocol.js';
import { link } from './markdown.js';
import { act } from './state.js';

interface Option {
  readonly label: string;
  readonly value: string;
  readonly description?: string | undefined;
  readonly emoji?: { readonly name?: string | undefined } | undefined;
  readonly default?: boolean | undefined;
}

interface Menu {
  readonly type: number;
  readonly options?: readonly Option[];
  readonly channel_types?: readonly number[] | undefined;
  readonly default_values?: readonly { readonly id: string }[] | undefined;
}

const BUTTON = 2;
const USER_SELECT = 5;
const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

export function optionsOf(menu: Menu, view: View): readonly Option[] {
  if (menu.options) return menu.options;
  const channels = view.channels.filter(
    ({ kind, type }) => kind !== 'dm' && (menu.channel_types?.includes(type) ?? true),
  );
  const [sign, items] = menu.type === USER_SELECT ? ['@', view.people] : ['#', channels];
  return items.map(({ id, name }) => ({
    label: `${sign}${name}`,
    value: id,
    default: menu.default_values?.some((chosen) => chosen.id === id),
  }));
}

export const textsIn = (data: FormData, name: string): string[] =>
  data.getAll(name).filter((value) => typeof value === 'string');

const caption = ({ emoji, label }: Partial<Pick<Option, 'emoji' | 'label'>>): string =>
  [emoji?.name, label].filter(Boolean).join(' ');

function button(control: APIButtonComponent, message: string): unknown {
  if ('url' in control) return link(control.url, `${caption(control)} ↗`, 'button secondary');
  if (!('custom_id' in control)) return '';
  const element = html`<button
    class="button ${BUTTON_STYLES[control.style]}"
    ?disabled=${control.disabled}
    @click=${(click: MouseEvent) => act({ kind: 'tap', message, control: control.custom_id }, click)}
  >
    ${caption(control)}
  </button>`;
  // Otherwise Lit would reuse a focused button for whichever takes its place.
  return keyed(caption(control), element);
}

export function closeMenus(except?: Element | null): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>('details.select[open]')) {
    if (menu === except) continue;
    if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus();
    menu.open = false;
  }
}

/** A menu opens upwards, so near the top of the list it must be brought into view. */
function onToggle({ target }: { target: HTMLDetailsElement }): void {
  if (target.open) target.querySelector('form')?.scrollIntoView({ block: 'nearest' });
}

function select(menu: Exclude<Control, APIButtonComponent>, message: string, view: View): unknown {
  const options = optionsOf(menu, view);
  const chosen = options.filter((option) => option.default).map(caption);
  const several = (menu.max_values ?? 1) > 1;
  const placeholder = menu.placeholder ?? view.words.select;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const picks = textsIn(new FormData(event.target as HTMLFormElement, event.submitter), 'pick');
    closeMenus();
    void act({ kind: 'choose', message, control: menu.custom_id, picks });
  }

  function item(option: Option): TemplateResult {
    const words = html`<span>${caption(option)}<small>${option.description}</small></span>`;
    return several
      ? html`<label>
          ${words}
          <input type="checkbox" name="pick" value=${option.value} ?checked=${option.default} />
        </label>`
      : html`<button name="pick" value=${option.value}>
          ${words}${option.default ? '✓' : ''}
        </button>`;
  }

  const canClear = !several && menu.min_values === 0 && chosen.length > 0;
  return html`<details class="select" ?inert=${menu.disabled} @toggle=${onToggle}>
    <summary class=${chosen.length > 0 ? '' : 'empty'} title=${placeholder}>
      ${chosen.join(', ') || placeholder}
    </summary>
    <form @submit=${submit}>
      ${options.map(item)} ${several ? html`<button>${view.words.done}</button>` : ''}
      ${canClear ? html`<button>${view.words.clear}</button>` : ''}
    </form>
  </details>`;
}

// The library's buttons and selects are pictures of controls: they cannot be disabled or picked.
export function controlRow({ components }: Row, message: string, view: View): TemplateResult {
  return html`<div class="row">
    ${components.map((it) => (it.type === BUTTON ? button(it, message) : select(it, message, view)))}
  </div>`;
}
