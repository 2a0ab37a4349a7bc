import type { codePractice as english } from '../en/code-practice.js';
import type { Translation } from '../translation.js';

export const codePractice: Translation<typeof english> = {
  'command.mastermind.puzzle':
    'Den Code aus gegebenen Reihen ableiten, in einem gewerteten privaten Rätsel',
  'command.mastermind.learn': 'Kurze private Lektionen, vom Lesen der Stifte bis zum Testversuch',
  'mastermind.practice.puzzle': 'Mastermind-Rätsel',
  'mastermind.practice.learn': 'Mastermind lernen',
  'mastermind.practice.size':
    '{{pegs}} Stecker, {{colours}} Farben. Farben können mehrmals vorkommen.',

  'mastermind.ask.crack': 'Nur ein Code passt zu diesen Reihen. Finde ihn mit einem Versuch.',
  'mastermind.ask.fit': 'Mache einen beliebigen Versuch, der der Code sein könnte.',
  'mastermind.ask.score':
    'Der Code sei {{pegs}} `{{code}}`. Mache einen Versuch, der {{black}} schwarz, {{white}} weiß bekommt.',
  'mastermind.ask.rule-out': 'Mache einen Versuch ohne ausgeschlossene Farben.',
  'mastermind.ask.count': 'Setze alle Stecker des Codes, in beliebiger Reihenfolge.',
  'mastermind.ask.place':
    'Setze die richtige Farbe auf Platz {{place}}. Die anderen Plätze sind frei wählbar.',
  'mastermind.ask.narrow':
    '{{codes}} Codes sind möglich. Mache einen ersten Versuch, der höchstens {{most}} übrig lässt, egal welche Stifte er bekommt.',
  'mastermind.ask.probe':
    'Diese Codes bleiben: {{codes}}. Mache einen Versuch, der bei jedem andere Stifte bekäme.',

  'mastermind.practice.right': '`{{guess}}` ist richtig.',
  'mastermind.practice.example': 'Eine richtige Antwort ist `{{guess}}`.',
  'mastermind.practice.scored': '`{{guess}}` bekommt {{black}} schwarz, {{white}} weiß.',
  'mastermind.practice.leaves': 'Im schlechtesten Fall lässt `{{guess}}` {{left}} Codes übrig.',
  'mastermind.practice.alike':
    '`{{guess}}` bekäme bei jedem dieser Codes dieselben Stifte: {{codes}}.',
  'mastermind.practice.ruled-out': 'Ausgeschlossen: {{colours}}.',
  'mastermind.practice.lucky': 'Das war der Code, aber nur mit Glück.',

  'mastermind.topic.pins': 'Stifte lesen',
  'mastermind.topic.repeats': 'Wiederholungen',
  'mastermind.topic.ruling-out': 'Farben ausschließen',
  'mastermind.topic.counting': 'Eine Farbe zählen',
  'mastermind.topic.places': 'Einen Platz festlegen',
  'mastermind.topic.checking': 'Jede Reihe prüfen',
  'mastermind.topic.first-guess': 'Der erste Versuch',
  'mastermind.topic.probes': 'Testversuche',

  'mastermind.lesson.pins':
    'Ein Stecker der richtigen Farbe am richtigen Platz bekommt einen **schwarzen** Stift, am falschen Platz einen **weißen**. Die Stifte verraten nicht, welche Stecker sie verdient haben.',
  'mastermind.lesson.repeats':
    'Jeder Stecker des Codes gibt **höchstens einen Stift**, Schwarz vor Weiß. Hat der Code einmal Rot und du setzt es dreimal, bekommt nur einer davon einen Stift.',
  'mastermind.lesson.ruling-out':
    'Eine Reihe **ohne Stifte** schließt alle ihre Farben aus. Eine Reihe mit einem Stift für jeden Stecker schließt alle anderen aus. Und erklären bekannte Stecker schon alle Stifte einer Reihe, fallen ihre übrigen Farben weg.',
  'mastermind.lesson.counting':
    'Zähle Schwarz und Weiß zusammen: **So viele Stecker der Reihe sind im Code**. Eine einfarbige Reihe zählt diese Farbe. Ziehe in anderen Reihen die Stifte der bekannten Stecker ab.',
  'mastermind.lesson.places':
    '**Schwarze Stifte** verraten Plätze. Kann nur ein Stecker einen schwarzen Stift verdient haben, steht er richtig. Bringt oder kostet eine einzige Änderung einen schwarzen Stift, ist dieser Platz geklärt. Ohne schwarzen Stift steht kein Stecker der Reihe richtig.',
  'mastermind.lesson.checking':
    'Bevor du einen Versuch spielst, **nimm an, er sei der Code**, und bewerte damit jede frühere Reihe. Bekäme eine Reihe andere Stifte, als sie hat, kann dein Versuch nicht der Code sein.',
  'mastermind.lesson.first-guess':
    'Der erste Versuch soll **die Codes gleichmäßig aufteilen**, und eine einfarbige Reihe tut das am schlechtesten. Bei sechs Farben lassen zwei Paare im schlimmsten Fall am wenigsten übrig, ein Paar mit zwei anderen Farben kaum mehr. Bei mehr Farben probiere mehr auf einmal.',
  'mastermind.lesson.probes':
    'Ähneln sich die übrigen Codes sehr, ist Durchprobieren langsam. Ein **Testversuch** kann nicht der Code sein, bekommt aber bei jedem andere Stifte, sodass dein nächster Versuch sicher gewinnt.',
};
