import type {
  Action,
  FileView,
  News,
  OpenModal,
  Outcome,
  Place,
  Presence,
  View,
} from '../protocol.js';

interface State {
  view: View | undefined;
  online: boolean;
  drawerOpen: boolean;
  /** Why the last thing that the member did came to nothing. */
  problem: string | undefined;
  modal: OpenModal | undefined;
  enlarged: FileView | undefined;
  /** The message that a link leads to, until it is on screen. */
  sought: string | undefined;
  /** Whether others' messages have come below what the member is reading. */
  hasNewBelow: boolean;
}

export const state: State = {
  view: undefined,
  online: true,
  drawerOpen: false,
  problem: undefined,
  modal: undefined,
  enlarged: undefined,
  sought: undefined,
  hasNewBelow: false,
};

const RECONNECT_DELAY = 1000;
let draw = (): void => undefined;
let socket: WebSocket | undefined;

export function update(change: Partial<State> = {}): void {
  Object.assign(state, change);
  draw();
}

function currentPlace(): Place {
  const address = new URLSearchParams(location.hash.slice(1));
  const id = (key: string): string => address.get(key)?.slice(0, 20) ?? '';
  return { member: id('member'), channel: id('channel') };
}

function announcePlace(): void {
  const presence: Presence = { ...currentPlace(), hidden: document.hidden };
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(presence));
}

export function goTo(change: Partial<Place>, message?: string): void {
  location.hash = new URLSearchParams({ ...currentPlace(), ...change }).toString();
  update({ drawerOpen: false, problem: undefined, sought: message });
}

function connect(): void {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.addEventListener('open', announcePlace);
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const news = JSON.parse(data) as News;
    // A browser plays nothing until the page has had a tap.
    if ('sound' in news) new Audio(news.sound).play().catch(() => undefined);
    else update({ view: news, online: true });
  });
  socket.addEventListener('close', () => {
    update({ online: false });
    setTimeout(connect, RECONNECT_DELAY);
  });
}

export function start(onChange: () => void): void {
  draw = onChange;
  addEventListener('hashchange', announcePlace);
  document.addEventListener('visibilitychange', announcePlace);
  connect();
}

export async function ask(action: Action): Promise<Outcome> {
  const words = state.view?.words;
  try {
    const response = await fetch('/act', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ place: currentPlace(), action }),
    });
    if (response.ok) return (await response.json()) as Outcome;
    return { problem: response.status < 500 ? words?.notUnderstood : words?.failed };
  } catch {
    return { problem: words?.stopped };
  }
}

/**
 * Does something as the member, shows the problem or modal that comes back, and says if it went.
 * A double click often finds its control gone, which is no news to the member.
 */
export async function act(action: Action, click?: MouseEvent): Promise<boolean> {
  const { problem, stale, modal } = await ask(action);
  if (stale && isRepeat(click)) return false;
  const submitted = action.kind === 'submit' && problem === undefined;
  update({ problem, modal: modal ?? (submitted ? undefined : state.modal) });
  return problem === undefined;
}

export const isRepeat = (click: MouseEvent | undefined): boolean => (click?.detail ?? 0) > 1;
