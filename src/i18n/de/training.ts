import type { training as english } from '../en/training.js';
import type { Translation } from '../translation.js';

export const training: Translation<typeof english> = {
  'command.othello.train': 'Wiederhole deine analysierten Fehler oder übe eine Eröffnung, privat',
  'command.othello.train.opening': 'Der Name der Eröffnung, die du üben willst',
  'command.othello.train.colour': 'Deine Farbe beim Üben der Eröffnung',
  'train.title': 'Training ({{due}} fällig)',
  'train.task':
    'Hier hast du in einer Partie danebengegriffen. Das Brett ist gedreht: Finde einen guten Zug.',
  'train.comes-back': 'Die Stellung kommt {{time}} wieder.',
  'train.learnt': 'Diese Stellung sitzt und kommt nicht wieder.',
  'train.done': 'Das war die letzte fällige.',
  'train.none-due': 'Keiner deiner Fehler ist fällig. Der nächste kommt {{time}} wieder.',
  'train.none':
    'Du hast keine Fehler zu wiederholen. Beende eine Partie und nutze {{review}}, dann kommen die gröbsten hierher.',
  'drill.title': 'Eröffnungsübung',
  'drill.unknown':
    'Keine Eröffnung heißt {{text}}. Tippe ein paar Buchstaben, und wähle aus der Liste.',
  'drill.again': 'Noch einmal',
  'drill.as-black': 'Mit Schwarz',
  'drill.as-white': 'Mit Weiß',
  'train.door': 'Meine {{game}}-Fehler',
  'stats.loss_one': 'Mittlerer Verlust {{loss}} in {{count}} analysierten Partie',
  'stats.loss_other': 'Mittlerer Verlust {{loss}} in {{count}} analysierten Partien',
  'stats.loss.trend': 'Im Verlauf: {{losses}}',
  'stats.loss.opening': 'Eröffnung {{loss}}',
  'stats.loss.middle': 'Mittelspiel {{loss}}',
  'stats.loss.ending': 'Endspiel {{loss}}',
  'stats.loss.costliest': 'Kostet am meisten: {{topic}} (verlorene Steine: {{discs}})',
  'puzzle.button.theme': 'Rätsel: {{topic}}',
  'option.theme': 'Nur Rätsel zu diesem Thema',
};
