import type { Action, FileView, OpenModal, Outcome, Place, View } from '../protocol.js';

interface State {
  view: View | undefined;
  online: boolean;
  drawerOpen: boolean;
  /** Why the last thing that the member did came to nothing. */
  problem: string | undefined;
  modal: OpenModal | undefined;
  enlarged: FileView | undefined;
}

export const state: State = {
  view: undefined,
  online: true,
  drawerOpen: false,
  problem: undefined,
  modal: undefined,
  enlarged: undefined,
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
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(currentPlace()));
}

export function goTo(change: Partial<Place>): void {
  location.hash = new URLSearchParams({ ...currentPlace(), ...change }).toString();
  update({ drawerOpen: false, problem: undefined });
}

function connect(): void {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.addEventListener('open', announcePlace);
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
    update({ view: JSON.parse(data) as View, online: true });
  });
  socket.addEventListener('close', () => {
    update({ online: false });
    setTimeout(connect, RECONNECT_DELAY);
  });
}

export function start(onChange: () => void): void {
  draw = onChange;
  addEventListener('hashchange', announcePlace);
  connect();
}

export async function ask(action: Action): Promise<Outcome> {
  try {
    const response = await fetch('/act', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ place: currentPlace(), action }),
    });
    return (await response.json()) as Outcome;
  } catch {
    return { problem: 'The playground is not running.' };
  }
}

/** Does something as the member, shows the problem or modal that comes back, and says if it went. */
export async function act(action: Action): Promise<boolean> {
  const { problem, modal } = await ask(action);
  update({ problem, modal: problem && action.kind === 'submit' ? state.modal : modal });
  return problem === undefined;
}
