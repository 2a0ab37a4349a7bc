import type { formats as english } from '../en/formats.js';
import type { Translation } from '../translation.js';

export const formats: Translation<typeof english> = {
  'command.othello.review.find':
    'Partien nach Spielername, ersten Zügen oder einem Ergebnis wie 33-31 suchen',
  'coach.pick.matching': 'Zu {{text}} passend: **{{number}}**.',
  'coach.pick.find':
    'Um die Liste einzugrenzen, gib bei `find` einen Spielernamen, die ersten Züge oder ein Ergebnis wie `33-31` an.',
  'coach.file.bare-link':
    'Dieser Link enthält keine Züge, und ich öffne nie Links. Füge die Züge ein oder häng die Partie an.',
  'coach.file.broken-json':
    'Dieses JSON ist beschädigt oder keine Partie aus Othello Quest oder Egaroucid. Speichere es noch einmal.',
  'coach.file.broken-wthor':
    'Diese WTHOR-Datei ist abgeschnitten oder enthält keine Partien auf einem 8×8-Brett. Schick eine vollständige `.wtb`-Datei.',
  'coach.file.too-deep':
    'Die Klammern darin sind für eine Partie zu tief verschachtelt. Speichere sie noch einmal oder füge die Züge ein.',
  'coach.fault-without-line': 'Ich kam bis **Zug {{move}}** von Partie {{game}}. {{reason}}',
  'coach.fault.misnumbered':
    '{{text}} muss in genau einem Feld des Rasters stehen, bündig mit dessen Spalten.',
  'coach.fault.too-deep': 'Die Varianten sind bei {{text}} zu tief verschachtelt.',
  'coach.pick.unfitting':
    'Diese Partie passt nicht zu {{text}}. Lass `find` weg, um sie trotzdem zu analysieren.',
  'client.twice': '„{{name}}“ ist zweimal angegeben.',
};
