import type { View } from '../protocol.js';
import { state, update } from './state.js';

/** How far up the member can be and still count as following the channel. */
const SLACK = 40;

let shown = { place: '', ids: new Set<string>() };

const scroller = (): Element | null => document.querySelector('.scroller');

/** The list is reversed, so its bottom is at zero. */
const isAtBottom = (): boolean => (scroller()?.scrollTop ?? 0) > -SLACK;

/** A reply that is only for reading starts at its top, however tall its pictures make it. */
const reader = new ResizeObserver(([entry]) => {
  const reply = entry?.target;
  if (!reply || reply.querySelector('.controls .row')) return;
  if (reply.clientHeight > (scroller()?.clientHeight ?? 0)) reply.scrollIntoView();
});

for (const gesture of ['wheel', 'pointerdown', 'keydown']) {
  addEventListener(gesture, () => reader.disconnect(), { passive: true });
}

export function scrollToBottom(): void {
  reader.disconnect();
  scroller()?.scrollTo({ top: 0 });
}

export function onScroll(): void {
  if (state.hasNewBelow && isAtBottom()) update({ hasNewBelow: false });
}

function seek(): void {
  const target = document.getElementById(`message-${state.sought}`);
  if (target === null) return;
  state.sought = undefined;
  // Messages lay themselves out after the page is drawn.
  requestAnimationFrame(() => {
    target.scrollIntoView({ block: 'center' });
    target.querySelector<HTMLElement>('.controls')?.focus({ preventScroll: true });
  });
}

/** Brings the member to their own replies. Others' messages wait below, behind a notice. */
export function followMessages({ me, here, messages }: View): void {
  const place = `${me.id} ${here.id}`;
  const moved = place !== shown.place;
  const whole = messages.filter(({ loading }) => !loading);
  const fresh = moved ? [] : whole.filter(({ id }) => !shown.ids.has(id));
  const reply = fresh.find(({ isMine }) => isMine);
  shown = { place, ids: new Set(whole.map(({ id }) => id)) };
  if (moved || reply) scrollToBottom();
  const element = reply && document.getElementById(`message-${reply.id}`);
  if (element) reader.observe(element);
  const hasNewBelow = !isAtBottom() && (state.hasNewBelow || fresh.length > 0);
  seek();
  if (hasNewBelow !== state.hasNewBelow) update({ hasNewBelow });
}
