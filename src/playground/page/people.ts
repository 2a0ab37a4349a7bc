import type { PersonView, View } from '../protocol.js';

const COLOURS = ['#5865f2', '#d9488f', '#c9701a', '#248046'];

export interface Profile {
  readonly name: string;
  readonly avatar: string;
  readonly isBot: boolean;
}

function avatarOf({ name, role }: PersonView, index: number): string {
  if (role === 'bot') return '/avatar.png';
  const mark = role === 'admin' ? '★' : name.slice(0, 1);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">
    <rect width="40" height="40" fill="${COLOURS[index % COLOURS.length]}"/>
    <text x="20" y="27" fill="#fff" font-family="sans-serif" font-size="20" font-weight="600"
      text-anchor="middle">${mark}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Always with an avatar, or the component library would fetch one from Discord. */
export function profileOf({ people }: View, id: string): Profile {
  const index = people.findIndex((person) => person.id === id);
  const person = people[index];
  if (person === undefined) return { name: 'unknown-user', avatar: 'data:,', isBot: false };
  return { name: person.name, avatar: avatarOf(person, index), isBot: person.role === 'bot' };
}
