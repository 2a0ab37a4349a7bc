import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { FileView, OpenModal, View } from '../protocol.js';
import { optionsOf, textsIn } from './controls.js';
import { markdown } from './markdown.js';
import { act, isRepeat, state, update } from './state.js';

type Input = Extract<OpenModal['components'][number], { label: string }>['component'];

const PARAGRAPH = 2;

let submitting = false;

/** Lit gives the element before it is in the page, where it cannot yet be shown. */
function show(dialog: Element | undefined): void {
  if (dialog instanceof HTMLDialogElement) queueMicrotask(() => dialog.showModal());
}

function close(click: MouseEvent): void {
  if (!isRepeat(click)) (click.target as Element).closest('dialog')?.close();
}

function field(input: Input, view: View): TemplateResult {
  const { custom_id: name, required = true, placeholder = '' } = input;
  if (!('style' in input)) {
    const several = (input.max_values ?? 1) > 1;
    return html`<select name=${name} ?required=${required} ?multiple=${several}>
      ${several ? '' : html`<option value="">${placeholder}</option>`}
      ${optionsOf(input, view).map(
        (it) => html`<option value=${it.value} ?selected=${it.default}>${it.label}</option>`,
      )}
    </select>`;
  }
  const { value = '', max_length = nothing } = input;
  return input.style === PARAGRAPH
    ? html`<textarea
        name=${name}
        placeholder=${placeholder}
        maxlength=${max_length}
        ?required=${required}
        .value=${value}
      ></textarea>`
    : html`<input
        autocomplete="off"
        name=${name}
        placeholder=${placeholder}
        maxlength=${max_length}
        ?required=${required}
        .value=${value}
      />`;
}

export function modalDialog({ id, title, components }: OpenModal, view: View): unknown {
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (submitting) return;
    const data = new FormData(event.target as HTMLFormElement);
    const names = components.flatMap((it) => ('component' in it ? it.component.custom_id : []));
    const answers = Object.fromEntries(names.map((it) => [it, textsIn(data, it).filter(Boolean)]));
    submitting = true;
    await act({ kind: 'submit', modal: id, answers });
    submitting = false;
  }
  const parts = components.map((part) =>
    'component' in part
      ? html`<label>
          <b>${part.label}</b><small>${part.description}</small>${field(part.component, view)}
        </label>`
      : markdown(part.content, view),
  );
  const dialog = html`<dialog
    class="modal"
    aria-label=${title}
    ${ref(show)}
    @close=${() => update({ modal: undefined, problem: undefined })}
  >
    <form @submit=${submit}>
      <h2>${title}</h2>
      ${parts} ${state.problem && html`<p class="problem" role="alert">${state.problem}</p>`}
      <div class="row">
        <button type="button" class="button secondary" @click=${close}>${view.words.cancel}</button>
        <button class="button primary">${view.words.submit}</button>
      </div>
    </form>
  </dialog>`;
  return keyed(id, dialog);
}

export function lightbox({ url, name, description }: FileView, { words }: View): TemplateResult {
  return html`<dialog
    class="lightbox"
    aria-label=${name}
    ${ref(show)}
    @click=${close}
    @close=${() => update({ enlarged: undefined })}
  >
    <img src=${url} alt=${description ?? name} />
    <a href=${url} download=${name}>${words.download}</a>
  </dialog>`;
}
