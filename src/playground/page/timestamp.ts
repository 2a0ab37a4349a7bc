const ABSOLUTE: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** `style` is one of Discord's letters, as in `<t:0:R>`. */
export function formatTime(time: number, style: string, language: string): string {
  if (style !== 'R') return new Date(time).toLocaleString(language, ABSOLUTE[style]);
  const seconds = (time - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, span]) => Math.abs(seconds) >= span) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

/** A timestamp that ticks by itself, so that its message need not be drawn again. */
class LiveTime extends HTMLElement {
  static readonly observedAttributes = ['seconds', 'format', 'lang'];
  #timer = 0;

  connectedCallback(): void {
    this.#timer = window.setInterval(() => this.attributeChangedCallback(), 1000);
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer);
  }

  attributeChangedCallback(): void {
    const time = Number(this.getAttribute('seconds')) * 1000;
    const text = formatTime(time, this.getAttribute('format') ?? 'f', this.lang || 'en');
    if (text !== this.textContent) this.textContent = text;
  }
}

customElements.define('live-time', LiveTime);
