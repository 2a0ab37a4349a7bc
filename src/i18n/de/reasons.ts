import type { reasons as english } from '../en/reasons.js';
import type { Translation } from '../translation.js';

export const reasons: Translation<typeof english> = {
  'reason.wipe-out': 'Damit kann {{opponent}} alle Steine erobern: {{line}}.',
  'reason.gives-corner': 'Das überlässt {{opponent}} die Ecke `{{corner}}`, durch {{line}}.',
  'reason.misses-corner': 'Das lässt die Ecke `{{corner}}` liegen.',
  'reason.forgoes-corner': 'Das verpasst einen Weg, die Ecke `{{corner}}` zu gewinnen: {{wins}}.',
  'reason.x-square': 'Das besetzt zu früh ein X-Feld, während die Ecke `{{corner}}` noch leer ist.',
  'reason.c-square': 'Das besetzt zu früh ein C-Feld, während die Ecke `{{corner}}` noch leer ist.',
  'reason.parity':
    'Das überlässt {{opponent}} den letzten Zug in der Region {{region}}, durch {{line}}. Mit `{{better}}` hat ihn {{mover}}.',
  'reason.miscount':
    'Das Endspiel ist falsch ausgezählt: {{line}} endet {{score}}, und `{{better}}` führt zu {{instead}}.',
  'reason.wall': 'Das öffnet eine Mauer und lässt {{opponent}} {{count}} Züge statt {{instead}}.',
  'reason.replies': 'Das lässt {{opponent}} {{count}} Züge statt {{instead}}.',
  'reason.few-moves_one':
    'Damit gehen {{mover}} die Züge aus: Nach {{line}} bleibt {{count}} Zug statt {{instead}}.',
  'reason.few-moves_other':
    'Damit gehen {{mover}} die Züge aus: Nach {{line}} bleiben {{count}} Züge statt {{instead}}.',
  'reason.frontier':
    'Das legt zu viele Steine frei: Nach {{line}} hat {{mover}} {{count}} statt {{instead}} neben leeren Feldern.',
  'reason.none': 'Die beste Fortsetzung: {{line}}.',
  'reason.key': 'Auf dem Brett zeigen Zahlen die Zugfolge, und Gelb zeigt den besseren Zug.',
  'reason.alt-line': 'Der Reihe nach nummeriert: {{squares}}.',
  'reason.alt-framed': 'Rot umrahmt: {{squares}}.',
};
