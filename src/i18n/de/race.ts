import type { race as english } from '../en/race.js';
import type { Translation } from '../translation.js';

export const race: Translation<typeof english> = {
  'command.mastermind.race': 'Knacke mit anderen um die Wette denselben Code, alle für sich',
  'command.mastermind.race.time': 'Minuten für das Rennen (Standard: 10)',

  'race.title': 'Mastermind-Rennen',
  'race.terms':
    'Alle bekommen privat denselben Code und haben {{guesses}} Versuche und {{duration}} Zeit. Es gewinnen die wenigsten Versuche, dann die kürzeste Zeit.',
  'race.running': 'Das Rennen läuft und endet {{time}}. Rate auf deinem privaten Brett.',
  'race.key': 'Verbrauchte Versuche und die Stifte des letzten: {{key}}',
  'race.board': 'Mein Brett',
  'race.cracked_one': '{{count}} Versuch, {{duration}}',
  'race.cracked_other': '{{count}} Versuche, {{duration}}',
  'race.unfinished': 'nicht fertig geworden',
  'race.out-of-guesses': 'keine Versuche mehr',
  'race.out': 'ausgeschieden',
  'race.final': 'Endstand: Mastermind-Rennen',
  'race.winner': '🏆 {{player}} gewinnt.',
  'race.no-winner': 'Niemand hat ihn geknackt.',
  'race.no-rows':
    'Es sind zu viele Reihen, um sie hier zu zeigen. Deine eigenen findest du unter „Analyse“.',
  'race.see-results':
    'Die Nachricht zum Rennen zeigt den Code und die Rangliste, sobald es vorbei ist.',
  'race.joined': 'Du bist beim nächsten Rennen dabei: {{link}}',

  'race.refuse.not-racing':
    'Du hast in diesem Rennen kein Brett. Du kannst beim nächsten mitmachen.',
  'race.refuse.dm':
    'Ein Rennen braucht mindestens zwei Personen. Starte es in einem Kanal, den andere sehen können.',
  'race.refuse.too-long':
    'Ich kann die Nachricht zu einem Rennen hier nur {{most}} Minuten lang aktuell halten. Lass `time` weg.',
};
