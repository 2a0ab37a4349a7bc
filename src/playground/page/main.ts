import { html, render } from 'lit';
import { closeSuggestions, composer } from './composer.js';
import { closeMenus } from './controls.js';
import { lightbox, modalDialog } from './dialogs.js';
import { channelHeader, sidebar } from './frame.js';
import { messageList } from './messages.js';
import { start, state, update } from './state.js';

let drawn = false;

start(() => {
  const { view, modal, enlarged } = state;
  if (view === undefined) return;
  document.title = `${view.here.name} · ${view.me.name} · ${view.server.name}`;
  const page = html`${sidebar(view)}
    <main>${channelHeader(view)} ${messageList(view)} ${composer(view)}</main>
    ${modal && modalDialog(modal, view)} ${enlarged && lightbox(enlarged)}`;
  render(page, document.body);
  if (!drawn) document.getElementById('box')?.focus();
  drawn = true;
});

addEventListener('pointerdown', ({ target }) => {
  if (!(target instanceof Element)) return;
  closeMenus(target.closest('details'));
  if (!target.closest('.composer')) closeSuggestions();
});

addEventListener('keydown', ({ key, target }) => {
  if (key === 'Escape') {
    closeMenus();
    closeSuggestions();
    update({ drawerOpen: false });
  }
  const typing = target instanceof Element && target.closest('input, textarea, dialog');
  if (key === '/' && !typing) document.getElementById('box')?.focus();
});
