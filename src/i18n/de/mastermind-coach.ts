import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { Translation } from '../translation.js';

export const mastermindCoach: Translation<typeof english> = {
  'command.mastermind.hint': 'Hol dir privat einen Hinweis, Schritt für Schritt',
  'command.mastermind.review': 'Sieh, wie viel Können und Glück in jedem Versuch steckt',
  'coach.button.check-guess': 'Letzten Versuch prüfen',
  'coach.button.best-guess': 'Besten Versuch zeigen',
  'coach.mastermind.codes-left_one': 'Nur noch **{{count}} Code** passt zu den Stiften.',
  'coach.mastermind.codes-left_other': 'Noch **{{count}} Codes** passen zu den Stiften.',
  'coach.mastermind.consistent':
    'Dein letzter Versuch passte zu allen früheren Reihen. Gut kombiniert.',
  'coach.mastermind.probe':
    'Dein letzter Versuch konnte nicht der Code sein, war aber ein guter Test: Ich habe keinen besseren gefunden.',
  'coach.mastermind.best': 'Kein Versuch ist besser als {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'Nach meiner Schätzung ist {{pegs}} `{{guess}}` der beste Versuch.',
  'coach.mastermind.sampled':
    'Probier {{pegs}} `{{guess}}`. Es gibt zu viele Codes, um alle zu prüfen, daher ist das der beste Versuch aus einer Stichprobe.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} Code übrig',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} Codes übrig',
  'coach.mastermind.better': 'Besser: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'Können ist 99 für einen besten Versuch und 0 für einen verschenkten Zug. Glück ist 50 bei mittleren Stiften.',
  'coach.mastermind.key-estimate': 'In einem so großen Spiel ist beides geschätzt.',
  'coach.mastermind.key-sampled': 'Manche besseren Versuche stammen aus einer Stichprobe.',
  'coach.grade.best': 'Bester Versuch',
  'coach.grade.good': 'Guter Versuch',
  'coach.grade.loose': 'Schwacher Versuch',
  'coach.grade.wasted': 'Verschenkter Versuch',
  'coach.review.mastermind': 'Mastermind-Analyse',
  'coach.mastermind.scores': 'Können {{skill}} · Glück {{luck}}',
  'coach.mastermind.cause.guesses':
    'Am meisten zählte die Wahl der Versuche: Sie kostete etwa {{turns}} Züge, vor allem in Reihe {{number}}.',
  'coach.mastermind.cause.good-luck':
    'Am meisten zählte das Glück: Die Stifte ersparten etwa {{turns}} Züge.',
  'coach.mastermind.cause.bad-luck':
    'Am meisten zählte das Pech: Die Stifte kosteten etwa {{turns}} Züge.',
  'coach.grade.won': 'Geknackt',
  'coach.grade.probe': 'Guter Test',
  'coach.mastermind.odds': 'Er gewann, bei einer Chance von 1 zu {{codes}}.',
  'coach.mastermind.better-on-average': 'Im Schnitt besser: {{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    'Das ist ein Test: Er kann nicht der Code sein, doch seine Stifte lassen nur einen übrig.',
  'coach.mastermind.settles.place':
    'Das ist ein Test: Er kann nicht der Code sein, klärt aber Platz {{place}} und lässt höchstens {{most}} Codes übrig.',
  'coach.mastermind.settles.count':
    'Das ist ein Test: Er kann nicht der Code sein, klärt aber, wie oft {{peg}} vorkommt, und lässt höchstens {{most}} Codes übrig.',
  'coach.mastermind.settles.nothing':
    'Das ist ein Test: Er kann nicht der Code sein, doch seine Stifte trennen {{groups}} Gruppen von Codes.',
  'coach.mastermind.certain': 'Nach Reihe {{number}} stand der Code fest.',
  'coach.mastermind.bots-line': 'Mein eigener Weg: {{guesses}}',
  'coach.mastermind.alt': 'Die Versuche, jeder mit seinem Können: {{rows}}.',
  'coach.button.deduction': 'Folgerung zeigen',
  'coach.mastermind.proof': 'Warum nur ein Code übrig war:',
  'coach.mastermind.sound': 'Jeder Versuch war solide.',
};
