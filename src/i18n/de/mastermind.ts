import type { mastermind as english } from '../en/mastermind.js';
import type { Translation } from '../translation.js';

export const mastermind: Translation<typeof english> = {
  'command.mastermind': 'Knacke einen Geheimcode aus farbigen Steckern',
  'command.mastermind.guess': 'Rate den Code. Startet ein Spiel, wenn keines läuft',
  'command.mastermind.guess.code':
    'Stecker wie rrgg: r rot, g grün, y gelb, b blau, w weiß, d schwarz',
  'command.mastermind.start': 'Starte ein Mastermind-Spiel',
  'command.mastermind.start.pegs': 'Stecker im Code (Standard: 4)',
  'command.mastermind.start.colours': 'Farben zur Auswahl (Standard: 6)',
  'command.mastermind.start.guesses': 'Erlaubte Versuche (Standard: 10)',
  'command.mastermind.start.repeats': 'Ob eine Farbe mehrmals vorkommen darf (Standard: ja)',
  'command.mastermind.start.solo': 'Nur du darfst raten',
  'command.mastermind.board': 'Hol das Mastermind-Brett ans Ende des Kanals',
  'command.mastermind.resign': 'Gib auf und sieh dir den Code an',

  'peg.r': 'rot',
  'peg.g': 'grün',
  'peg.y': 'gelb',
  'peg.b': 'blau',
  'peg.w': 'weiß',
  'peg.d': 'schwarz',
  'peg.o': 'orange',
  'peg.p': 'lila',
  'peg.c': 'türkis',
  'peg.m': 'magenta',

  'mastermind.title-daily': 'Mastermind des Tages',
  'mastermind.intro': 'Knacke den Code aus {{pegs}} Steckern. Eine Farbe kann mehrmals vorkommen.',
  'mastermind.intro-no-repeats':
    'Knacke den Code aus {{pegs}} Steckern. Keine Farbe kommt doppelt vor.',
  'mastermind.pin-key':
    'Runder schwarzer Stift: richtige Farbe, richtiger Platz. Weiße Raute: richtige Farbe, falscher Platz.',
  'mastermind.set-by': '{{setter}} hat den Code festgelegt.',
  'mastermind.row': '`{{guess}}` {{black}} schwarz, {{white}} weiß',
  'mastermind.left_one': '**Noch {{count}} Versuch**',
  'mastermind.left_other': '**Noch {{count}} Versuche**',
  'mastermind.open-to-all': 'Alle dürfen raten',
  'mastermind.guesser': '{{player}} rät',
  'mastermind.computer-guessing': 'Der Computer rät …',
  'mastermind.button.play': '{{guess}} raten',
  'mastermind.button.guess': 'Raten',

  'mastermind.final.cracked_one': 'Endstand: in {{count}} Versuch geknackt',
  'mastermind.final.cracked_other': 'Endstand: in {{count}} Versuchen geknackt',
  'mastermind.final.uncracked': 'Endstand: Der Code wurde nicht geknackt',
  'mastermind.final.code': 'Der Code war `{{code}}`',
  'mastermind.final.cracked-by': '{{player}} hat ihn geknackt.',
  'mastermind.final.out-of-guesses': 'Alle {{count}} Versuche sind aufgebraucht.',
  'mastermind.final.given-up': 'Das Spiel wurde aufgegeben.',

  'mastermind.alt': 'Mastermind-Brett nach {{used}} von {{guesses}} Versuchen.',
  'mastermind.alt.row': '{{guess}}: {{black}} schwarz, {{white}} weiß.',
  'mastermind.alt.covered': 'Der Code ist verdeckt.',
  'mastermind.alt.open': 'Der Code ist {{code}}.',

  'mastermind.pad.title': 'Dein Versuch',
  'mastermind.pad.delete': 'Löschen',
  'mastermind.pad.submit': 'Senden',

  'mastermind.refuse.unknown-colour':
    '{{text}} ist in diesem Spiel keine Farbe. Das kostet keinen Versuch. Die Farben sind:\n{{colours}}',
  'mastermind.refuse.wrong-length':
    'Ein Code hat {{pegs}} Stecker, deiner hat {{length}}. Das kostet keinen Versuch. Die Farben sind:\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    'In diesem Spiel darf sich keine Farbe wiederholen, und {{colour}} kommt mehrmals vor. Das kostet keinen Versuch.',
  'mastermind.refuse.already-guessed':
    'Das wurde schon in Reihe {{row}} geraten und kostet keinen Versuch. Probier etwas anderes.',
  'mastermind.refuse.setter': 'Du hast diesen Code festgelegt und kannst ihn daher nicht raten.',
  'mastermind.refuse.out-of-range': '`{{setting}}` muss zwischen {{min}} und {{max}} liegen.',
  'mastermind.refuse.too-few-colours':
    'Ohne Wiederholungen brauchen {{pegs}} Stecker mindestens {{pegs}} Farben. Nimm mehr Farben oder erlaube Wiederholungen.',
  'mastermind.pad.last': 'Wie zuvor',
  'mastermind.pad.type': 'Eingabe',
  'mastermind.pad.shared':
    '-# Für das gemeinsame Spiel in {{channel}}. Alle sehen, was du sendest.',
  'mastermind.pad.short_one':
    'Setz zuerst noch {{count}} Stecker. Es wurde kein Versuch verbraucht.',
  'mastermind.pad.short_other':
    'Setz zuerst noch {{count}} Stecker. Es wurde kein Versuch verbraucht.',
};
