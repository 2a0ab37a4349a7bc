import type { lessons as english } from '../en/lessons.js';
import type { Translation } from '../translation.js';

export const lessons: Translation<typeof english> = {
  'learn.menu': 'Othello lernen',
  'learn.intro':
    'Jede Lektion hat ein paar Stellungen, die du durch Antippen löst. Dein Fortschritt wird gespeichert.',
  'learn.all-done': 'Du hast alle Lektionen geschafft. Mit {{puzzle}} kannst du endlos weiterüben.',
  'learn.choose': 'Wähle eine Lektion',
  'learn.title': 'Lektion {{number}}: {{topic}} ({{step}}/{{steps}})',
  'learn.done': 'Lektion geschafft. Als Nächstes: **{{topic}}**.',
  'learn.last-done': 'Das war die letzte Lektion. Als Nächstes kommen die gewerteten Rätsel.',
  'learn.first-loss':
    'Neu bei Othello? Ein paar kurze Lektionen helfen sehr: Tippe auf „Lektionen“ oder nutze `/othello learn`.',
  'learn.button.begin': 'Starten',
  'learn.button.continue': 'Fortsetzen',
  'learn.button.menu': 'Lektionen',
  'learn.button.lesson': 'Lektion: {{topic}}',

  'topic.flipping': 'Umdrehen',
  'topic.skips': 'Passen und Spielende',
  'topic.corners': 'Ecken',
  'topic.stable': 'Stabile Steine',
  'topic.x-squares': 'X-Felder',
  'topic.edges': 'C-Felder und Ränder',
  'topic.fewer': 'Weniger Steine',
  'topic.mobility': 'Mobilität',
  'topic.quiet': 'Stille Züge',
  'topic.wedges': 'Keile',
  'topic.parity': 'Parität',
  'topic.counting': 'Endspiel auszählen',

  'lesson.flipping':
    'Setze einen Stein so, dass er mit einem deiner Steine eine gerade Reihe der anderen Farbe einschließt: waagerecht, senkrecht oder diagonal. Jede eingeschlossene Reihe wechselt zu deiner Farbe.',
  'lesson.skips':
    'Wer keinen gültigen Zug hat, muss passen. Kann niemand mehr ziehen, endet die Partie, und es gewinnt, wer mehr Steine hat.',
  'lesson.corners':
    'Ein Stein in einer Ecke kann nie eingeschlossen werden und gehört dir für immer. Nimm Ecken, und biete keine an.',
  'lesson.stable':
    'Ein Stein, der nie mehr umgedreht werden kann, ist stabil. Eine lückenlose Kette am Rand, die von deiner Ecke ausgeht, ist stabil und zählt am Ende ganz.',
  'lesson.x-squares':
    'Die X-Felder `b2`, `g2`, `b7` und `g7` liegen diagonal neben den Ecken. Solange die Ecke leer ist, baut ein Stein dort deinem Gegner eine Brücke zu ihr.',
  'lesson.edges':
    'Die C-Felder, etwa `b1` und `a2`, liegen am Rand neben den Ecken. Ein Stein dort kann entlang des Rands angegriffen werden, und mit ihm fällt die Ecke.',
  'lesson.fewer':
    'Es zählt nur der Endstand. Bis dahin ist jeder deiner Steine etwas, das dein Gegner umdrehen kann. Hast du weniger, bleiben ihm daher oft weniger Züge.',
  'lesson.mobility':
    'Mobilität ist die Zahl der Züge, die jemand hat. Wem sie ausgehen, der muss einen schlechten spielen. Lass deinem Gegner also wenig Auswahl.',
  'lesson.quiet':
    'Deine Steine neben leeren Feldern sind deine Front, und aus ihr entstehen die Züge deines Gegners. Ein stiller Zug dreht nur innere Steine um und hält sie klein.',
  'lesson.wedges':
    'Ein Stein, der am Rand zwischen zwei gegnerische gesetzt wird, ist ein Keil. Sind beide Seiten besetzt, ist er schwer umzudrehen und kann dich zu einer Ecke führen.',
  'lesson.parity':
    'Gegen Ende zerfallen die leeren Felder in Regionen, und der letzte Zug in jeder behält meist, was er umdreht. Ziehst du in einer ungeraden Region zuerst, ziehst du dort meist auch zuletzt.',
  'lesson.counting':
    'Sind nur noch wenige Felder frei, rate nicht. Zähle für jede Zugfolge die Steine, die du gewinnst, und zieh die ab, die die Antworten zurückholen.',

  'ask.any-move': 'Du hast Schwarz. Tippe auf einen der gültigen Züge.',
  'ask.most-flips': 'Drehe so viele Steine um wie möglich.',
  'ask.most-directions': 'Drehe in möglichst vielen Richtungen zugleich Steine um.',
  'ask.force-skip': 'Lass Weiß keinen Zug.',
  'ask.wipe-out': 'Beende die Partie sofort: Drehe alle weißen Steine um.',
  'ask.take-corner': 'Nimm eine Ecke.',
  'ask.deny-corner': 'Finde den Zug, nach dem Weiß keine Ecke nehmen kann.',
  'ask.win-corner': 'Sichere dir für deinen nächsten Zug eine Ecke, egal was Weiß antwortet.',
  'ask.most-stable': 'Hol dir möglichst viele stabile Steine an den Rändern.',
  'ask.avoid-x': 'Spiele einen Zug, der die X-Felder leerer Ecken meidet.',
  'ask.punish-x':
    'Weiß hat gerade ein X-Feld besetzt. Sichere dir die Ecke daneben für deinen nächsten Zug.',
  'ask.avoid-c': 'Spiele einen Zug, der die C-Felder leerer Ecken meidet.',
  'ask.punish-c':
    'Weiß hat gerade ein C-Feld besetzt. Sichere dir die Ecke daneben für deinen nächsten Zug.',
  'ask.fewest-flips': 'Drehe so wenige Steine um wie möglich.',
  'ask.fewest-replies': 'Lass Weiß so wenige Züge wie möglich.',
  'ask.quietest': 'Finde den stillen Zug, der dir die kleinste Front lässt.',
  'ask.wedge': 'Setze am Rand einen Keil zwischen zwei weiße Steine.',
  'ask.odd-region': 'Gewinne mit einem Zug in eine Region mit ungerader Zahl leerer Felder.',
  'ask.win': 'Zähle es aus und spiele den Zug, der gewinnt.',

  'count.flips': 'Umgedrehte Steine',
  'count.directions': 'Umgedrehte Richtungen',
  'count.replies': 'Züge, die Weiß bleiben',
  'count.survivors': 'Übrige weiße Steine',
  'count.anchored': 'Steine in Ketten von deinen Ecken',
  'count.frontier': 'Deine Steine neben leeren Feldern',
};
