/**
 * Pixels per unit. Everything is laid out in units, which are the pixels of the picture as Discord
 * shows it, and drawn this much larger so that it is sharp on a phone.
 */
export const SCALE = 2;

/** Discord fits an embed's picture inside this box. */
export const SHOWN = { width: 400, height: 300 } as const;

export type Hex = `#${string}`;

/** Every picture brings its own backdrop, so it reads the same on a dark theme and a light one. */
export const THEME = {
  backdrop: '#1c2129',
  card: '#2c343f',
  raised: '#465261',
  muted: '#9aa7b7',
  white: '#f6f7f9',
  black: '#111418',
  accent: '#ffc94a',
  alarm: '#ff5a5f',
  felt: '#2f9468',
} as const satisfies Record<string, Hex>;
