import type { refusals as english } from '../en/refusals.js';
import type { Translation } from '../translation.js';

export const refusals: Translation<typeof english> = {
  'upload.refused': 'Discord lehnt meine Uploads hier ab, daher fehlt das Bild oder die Datei.',
  'button.channel': 'Hier spielen',
  'thread.refused.permission':
    'Discord lässt mich keinen Thread öffnen. Ein Admin kann prüfen, ob ich hier **{{permission}}** habe.',
  'thread.refused.slowed':
    'Discord begrenzt, wie schnell ich Threads öffnen darf. Den nächsten kann ich {{time}} öffnen.',
  'thread.refused.name':
    'Discord lehnt selbst einen schlichten Thread-Namen ab. Ein Admin kann die AutoMod-Regeln dieses Servers prüfen.',
  'thread.refused.capped':
    'Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Ein Moderator kann einige schließen.',
};
