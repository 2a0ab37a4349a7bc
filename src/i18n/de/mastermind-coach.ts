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
  'coach.mastermind.contradiction':
    'Dein letzter Versuch widersprach **Reihe {{number}}** ({{row}}). Wäre er der Code, stünde dort {{black}} schwarz, {{white}} weiß.',
  'coach.mastermind.best': 'Kein Versuch ist besser als {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'Nach meiner Schätzung ist {{pegs}} `{{guess}}` der beste Versuch.',
  'coach.mastermind.sampled':
    'Probier {{pegs}} `{{guess}}`. Es gibt zu viele Codes, um alle zu prüfen, daher ist das der beste Versuch aus einer Stichprobe.',
  'coach.mastermind.totals': 'Gute Versuche: **{{good}} von {{total}}**.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} Code übrig',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} Codes übrig',
  'coach.mastermind.figures': 'Können: {{lost}} Versuche verloren · Glück: {{luck}}',
  'coach.mastermind.better': 'Besser: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'Können zeigt, wie viele Versuche im Schnitt gegenüber dem besten verloren gingen; 0 ist also perfekt. Glück zeigt, wie viele dir die Stifte erspart haben.',
  'coach.mastermind.key-estimate': '≈ steht für eine Schätzung.',
  'coach.mastermind.key-sampled': 'Manche besseren Versuche stammen aus einer Stichprobe.',
  'coach.mastermind.shortened':
    'Für die Zahlen zu jedem Versuch brauche ich hier die Berechtigung „Links einbetten“.',
  'coach.grade.best': 'Bester Versuch',
  'coach.grade.good': 'Guter Versuch',
  'coach.grade.loose': 'Schwacher Versuch',
  'coach.grade.wasted': 'Verschenkter Versuch',
  'coach.fortune.lucky': 'Glück mit den Stiften.',
  'coach.fortune.unlucky': 'Pech mit den Stiften.',
  'coach.fortune.even': 'Glück spielte kaum mit.',
  'coach.review.mastermind': 'Mastermind-Analyse',
};
