import type { practice as english } from '../en/practice.js';
import type { Translation } from '../translation.js';

export const practice: Translation<typeof english> = {
  'command.othello.puzzle': 'Löse privat das nächste gewertete Rätsel',
  'command.othello.learn': 'Kurze private Lektionen, von den Regeln bis zum Endspiel',
  'help.learn':
    'Neu dabei? {{learn}} bringt es dir in kurzen Lektionen bei, und mit {{puzzle}} kannst du üben.',

  'practice.solved': 'Gelöst',
  'practice.missed': 'Nicht gelöst',
  'practice.left': 'Nicht beendet',
  'practice.next': 'Weiter',
  'practice.again': 'Noch einmal',
  'practice.right': '`{{square}}` ist richtig.',
  'practice.answer': 'Der richtige Zug war `{{square}}`.',
  'practice.worse_one': '`{{played}}` ist {{count}} Stein schlechter als `{{better}}`.',
  'practice.worse_other': '`{{played}}` ist {{count}} Steine schlechter als `{{better}}`.',
  'practice.worse-about_one': '`{{played}}` ist etwa {{count}} Stein schlechter als `{{better}}`.',
  'practice.worse-about_other':
    '`{{played}}` ist etwa {{count}} Steine schlechter als `{{better}}`.',
  'practice.counts': '{{what}}: {{got}} mit `{{played}}` und {{instead}} mit `{{better}}`.',

  'puzzle.title': 'Othello-Rätsel',
  'puzzle.rating': 'Rätselwertung {{rating}}',
  'puzzle.task.win': 'Finde den Zug, der gewinnt.',
  'puzzle.task.best': 'Ein Zug ist weit besser als alle anderen. Finde ihn.',
  'puzzle.about': 'Thema: {{theme}} · Schwierigkeit {{difficulty}}',
  'puzzle.not-played':
    'Du hattest kein Rätsel offen, daher wurde der Zug nicht gespielt. Hier ist ein neues.',
  'stats.puzzles': 'Rätselwertung {{rating}} ({{solved}} gelöst, {{missed}} nicht gelöst)',

  'retry.button': 'Fehler üben',
  'retry.title': 'Noch einmal: Fehler {{step}} von {{steps}}',
  'retry.task': 'Zug {{number}} war `{{square}}`. Finde einen besseren.',
  'retry.holds': '`{{square}}` hält die Stellung.',
  'retry.done': 'Das war der letzte Fehler der Partie.',
  'retry.play-on': 'Weiterspielen',
  'retry.none': 'Die Analyse hat keinen Fehler gefunden, den du üben könntest.',
  'practice.loses-lead': '`{{played}}` verspielt den Vorsprung, den `{{better}}` hält.',
  'puzzle.go-on.win': 'Bis hierher richtig. Halte jetzt den Sieg fest.',
  'puzzle.go-on.best': 'Bis hierher richtig. Wieder sticht ein Zug heraus.',
  'retry.skip': 'Überspringen',
};
