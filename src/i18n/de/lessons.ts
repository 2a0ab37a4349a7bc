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
  'learn.first-loss': 'Neu bei Othello? Ein paar kurze Lektionen helfen viel: `/othello learn`.',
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
  'topic.fewer': 'Steine zählen zuletzt',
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
    'Es zählt nur der Endstand, und wer die meisten Steine hat, dem gehen oft die Züge aus. Dreh deshalb aber nicht einfach möglichst wenige um: Welche Steine es sind, ist wichtiger als ihre Zahl.',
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

  'ask.any-move': 'Tippe auf einen der gültigen Züge.',
  'ask.most-directions': 'Drehe in möglichst vielen Richtungen zugleich Steine um.',
  'ask.force-skip': 'Lass deinem Gegner keinen Zug.',
  'ask.wipe-out': 'Beende die Partie sofort: Drehe alle gegnerischen Steine um.',
  'ask.take-corner': 'Nimm eine Ecke.',
  'ask.deny-corner': 'Finde den Zug, nach dem dein Gegner keine Ecke nehmen kann.',
  'ask.win-corner':
    'Sichere dir für deinen nächsten Zug eine Ecke, egal was dein Gegner antwortet.',
  'ask.most-stable': 'Hol dir möglichst viele stabile Steine an den Rändern.',
  'ask.avoid-x': 'Spiele einen Zug, der die X-Felder leerer Ecken meidet.',
  'ask.punish-x':
    'Dein Gegner hat gerade ein X-Feld besetzt. Sichere dir die Ecke daneben für deinen nächsten Zug.',
  'ask.avoid-c': 'Spiele einen Zug, der die C-Felder leerer Ecken meidet.',
  'ask.punish-c':
    'Dein Gegner hat gerade ein C-Feld besetzt. Sichere dir die Ecke daneben für deinen nächsten Zug.',
  'ask.fewest-replies': 'Lass deinem Gegner so wenige Züge wie möglich.',
  'ask.quietest': 'Finde den stillen Zug, der dir die kleinste Front lässt.',
  'ask.wedge': 'Setze am Rand einen Keil zwischen zwei gegnerische Steine.',
  'ask.odd-region': 'Gewinne mit einem Zug in eine Region mit ungerader Zahl leerer Felder.',
  'ask.win': 'Zähle es aus und spiele den Zug, der gewinnt.',

  'count.directions': 'Umgedrehte Richtungen',
  'count.replies': 'Züge, die deinem Gegner bleiben',
  'count.survivors': 'Übrige gegnerische Steine',
  'count.anchored': 'Steine in Ketten von deinen Ecken',
  'count.frontier': 'Deine Steine neben leeren Feldern',
  'topic.openings': 'Eröffnungen',
  'topic.tempo': 'Tempo',
  'topic.diagonals': 'Diagonalen',
  'topic.unbalanced': 'Unausgeglichene Ränder',
  'topic.sacrifices': 'Eckenopfer',
  'topic.stoner': 'Die Stoner-Falle',
  'lesson.openings':
    'Halte deine Steine anfangs in der Mitte zusammen, und überlass das Äußere deinem Gegner. Gute Zugfolgen haben Namen wie Tiger oder Rose, und mit `/othello train` übst du sie.',
  'lesson.tempo':
    'Wenn jeder Zug schadet, wäre lieber dein Gegner dran. Ein Zug, der ihm nichts Neues öffnet, gibt ihm das Zugrecht zurück und gewinnt ein Tempo. Such ihn an den Rändern.',
  'lesson.diagonals':
    'Ein X-Feld ist sicher, solange alle Steine auf seiner langen Diagonale dir gehören, denn dein Gegner kann es nicht einschließen. Ein einziger Stein von ihm schneidet sie und öffnet die Ecke.',
  'lesson.unbalanced':
    'Fünf Steine am Rand, mit einem leeren Feld am einen Ende und zweien am anderen, sind unausgeglichen. Greif vom X-Feld bei den zweien an: Nimmt dein Gegner diese Ecke, setzt du einen Keil und gewinnst die andere.',
  'lesson.sacrifices':
    'Eine Ecke ist nur so viel wert wie die Steine, die sie stabil macht. Gib sie her, wenn du mehr dafür bekommst: einen Keil, eine bessere Ecke oder den letzten Zug in ihrer Region.',
  'lesson.stoner':
    'Besetze zuerst das X-Feld am offenen Ende eines schwachen Rands. Greif dann den Rand an und bedrohe die ferne Ecke. Um den Angreifer zu schlagen, muss dein Gegner auch das X-Feld umdrehen: Eine Ecke bekommst du so oder so.',
  'ask.flip-diagonal': 'Drehe Steine diagonal um.',
  'ask.collect': 'Nimm jetzt deine Ecke.',
  'ask.finish': 'Spiele den letzten Zug, und zähle nach.',
  'ask.from-behind':
    'Du liegst bei den Steinen weit zurück und kannst trotzdem gewinnen. Finde den Weg.',
  'ask.sound': 'Finde einen soliden Zug, wie ihn ein starker Spieler wählen könnte.',
  'ask.tempo': 'Gewinne ein Tempo: Gib deinem Gegner keinen Zug, den er nicht schon hat.',
  'ask.hold-diagonal': 'Besetze ein X-Feld so, dass alle Steine auf seiner Diagonale dir gehören.',
  'ask.cut-diagonal':
    'Dein Gegner hält von einem X-Feld aus eine Diagonale. Schneide sie, um an die Ecke zu kommen.',
  'ask.attack-five': 'Greif den unausgeglichenen Rand deines Gegners vom X-Feld aus an.',
  'ask.offer-corner': 'Biete deinem Gegner eine Ecke an.',
  'ask.spring-trap':
    'Lass die Falle zuschnappen: Greif den Rand so an, dass du nach jeder Antwort eine Ecke bekommst.',
  'learn.worked':
    'Zum Beispiel deine Steine, wenn du mit `{{square}}` beginnst: {{sum}}. Zum Sieg brauchst du 33.',
  'learn.sum': 'Deine Steine: {{sum}}.',
  'learn.won': 'Niemand kann mehr ziehen, die Partie ist zu Ende. Du gewinnst {{own}}–{{other}}.',
};
