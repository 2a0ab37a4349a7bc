import { html, render } from 'lit';
import { isCommand } from '../command-text.js';
import { closeSuggestions, composer } from './composer.js';
import { closeMenus } from './controls.js';
import { lightbox, modalDialog } from './dialogs.js';
import { keepingFocus } from './focus.js';
import { channelHeader, sidebar } from './frame.js';
import { messageList } from './messages.js';
import { followMessages } from './scroll.js';
import { start, state, update } from './state.js';

let drawn = false;

start(() => {
  const { view, modal, enlarged } = state;
  if (view === undefined) return;
  const pings = view.unread[view.me.id]?.pings;
  document.documentElement.lang = view.me.language;
  document.title = `${pings ? `(${pings}) ` : ''}${view.here.name} · ${view.me.name} · ${view.server.name}`;
  const page = html`${sidebar(view)}
    <main>${channelHeader(view)} ${messageList(view)} ${composer(view)}</main>
    ${modal && modalDialog(modal, view)} ${enlarged && lightbox(enlarged, view)}`;
  keepingFocus(() => render(page, document.body));
  if (!drawn) document.getElementById('box')?.focus();
  drawn = true;
  followMessages(view);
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
  if (isCommand(key) && !typing) document.getElementById('box')?.focus();
});
