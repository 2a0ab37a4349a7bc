import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import type { RunningHub } from '../stand-in/hub-server.js';
import type { Sound } from '../stand-in/world.js';
import { seatAt } from './community.js';
import { type News, type Presence, presenceSchema } from './protocol.js';
import { isOwnPage, parseJson } from './site.js';
import { markRead } from './unread.js';
import { viewFrom } from './view.js';

/** Each tab names its place over a WebSocket, and is sent its view whenever that changes. */
export function keepTabsInStep(
  server: Server,
  { hub, watch }: RunningHub,
  examples: readonly string[],
): () => void {
  const sockets = new WebSocketServer({
    server,
    path: '/live',
    maxPayload: 1024,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnPage(req),
  });
  const tabs = new Map<WebSocket, { readonly place: Presence; shown?: string }>();

  function refresh(): void {
    for (const { place } of tabs.values()) if (!place.hidden) markRead(seatAt(hub, place));
    for (const [socket, tab] of tabs) {
      const view = JSON.stringify(viewFrom(seatAt(hub, tab.place), examples));
      if (view !== tab.shown) socket.send(view);
      tab.shown = view;
    }
  }

  function play({ data }: Sound, listeners: readonly string[]): void {
    const news: News = { sound: `data:audio/mpeg;base64,${data.toString('base64')}` };
    for (const [socket, { place }] of tabs) {
      if (listeners.includes(seatAt(hub, place).user.id)) socket.send(JSON.stringify(news));
    }
  }

  watch((change) => {
    if (change.kind === 'sound') play(change.sound, change.listeners);
    else if (change.kind !== 'request') refresh();
  });
  sockets.on('connection', (socket) => {
    socket.on('error', () => socket.terminate());
    socket.on('close', () => tabs.delete(socket));
    socket.on('message', (bytes: Buffer) => {
      const { data: place } = presenceSchema.safeParse(parseJson(bytes));
      if (place === undefined) return socket.close(1008);
      tabs.set(socket, { place });
      refresh();
    });
  });

  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}
