import type { reasons as english } from '../en/reasons.js';
import type { Translation } from '../translation.js';

export const reasons: Translation<typeof english> = {
  'reason.wipe-out': 'Damit kann {{opponent}} alle Steine erobern: {{line}}.',
  'reason.gives-corner': 'Das überlässt {{opponent}} die Ecke `{{corner}}`, durch {{line}}.',
  'reason.misses-corner': 'Das lässt die Ecke `{{corner}}` liegen.',
  'reason.forgoes-corner': 'Das verpasst einen Weg, die Ecke `{{corner}}` zu gewinnen: {{wins}}.',
  'reason.x-square': 'Das besetzt zu früh ein X-Feld, während die Ecke `{{corner}}` noch leer ist.',
  'reason.c-square': 'Das besetzt zu früh ein C-Feld, während die Ecke `{{corner}}` noch leer ist.',
  'reason.parity':
    'Das überlässt {{opponent}} den letzten Zug in der Region {{region}}, durch {{line}}. Mit `{{better}}` hat ihn {{mover}}.',
  'reason.miscount':
    'Das Endspiel ist falsch ausgezählt: {{line}} endet {{score}}, und `{{better}}` führt zu {{instead}}.',
  'reason.wall': 'Das öffnet eine Mauer und lässt {{opponent}} {{count}} Züge statt {{instead}}.',
  'reason.replies': 'Das lässt {{opponent}} {{count}} Züge statt {{instead}}.',
  'reason.few-moves_one':
    'Damit gehen {{mover}} die Züge aus: Nach {{line}} bleibt {{count}} Zug statt {{instead}}.',
  'reason.few-moves_other':
    'Damit gehen {{mover}} die Züge aus: Nach {{line}} bleiben {{count}} Züge statt {{instead}}.',
  'reason.frontier':
    'Das legt zu viele Steine frei: Nach {{line}} hat {{mover}} {{count}} statt {{instead}} neben leeren Feldern.',
  'reason.forced_one': '{{mover}} hat keine Wahl mehr: In {{line}} ist {{squares}} erzwungen.',
  'reason.forced_other': '{{mover}} hat keine Wahl mehr: In {{line}} sind {{squares}} erzwungen.',
  'reason.poisoned':
    'Der Zug ist vergiftet: Er dreht auch `{{square}}` um, und {{opponent}} bekommt die Ecke `{{corner}}`.',
  'reason.sacrifice':
    'Das verpasst ein Eckenopfer: {{wins}} gibt `{{corner}}` her und gewinnt `{{square}}`.',
  'reason.tempo-sacrifice':
    'Das verpasst ein Eckenopfer: `{{better}}` gibt `{{corner}}` her und gewinnt ein Tempo.',
  'reason.misses-diagonal':
    'Das verpasst `{{better}}`, das die Diagonale beherrscht und {{opponent}} von der Ecke `{{corner}}` fernhält.',
  'reason.gives-diagonal':
    'Damit beherrscht {{opponent}} die Diagonale zur Ecke `{{corner}}`, durch {{line}}.',
  'reason.misses-wedge': 'Das verpasst den Keil auf `{{square}}`, zwischen {{squares}}.',
  'reason.gives-wedge':
    'Das erlaubt {{opponent}} einen Keil auf `{{square}}`, zwischen {{squares}}, durch {{line}}.',
  'reason.misses-stable':
    'Das verpasst `{{square}}`, das {{count}} stabile Steine auf {{edge}} bringt.',
  'reason.gives-stable':
    'Damit bringt {{opponent}} {{count}} stabile Steine auf {{edge}}, durch {{line}}.',
  'reason.misses-edge': 'Das verpasst `{{square}}`, das {{edge}} erobert.',
  'reason.gives-edge': 'Damit erobert {{opponent}} {{edge}}, durch {{line}}.',
  'reason.gives-edge-tempo': 'Damit erobert {{opponent}} {{edge}} mit Tempo, durch {{line}}.',
  'reason.misses-edge-tempo':
    'Das verpasst `{{square}}`, das {{edge}} mit Tempo erobert: {{opponent}} bekommt keinen neuen sicheren Zug.',
  'reason.unbalanced':
    'Das lässt {{edge}} unausgeglichen, und {{opponent}} kann ihn von `{{square}}` aus angreifen.',
  'reason.misses-attack':
    'Das verpasst `{{square}}`, das {{edge}} mit seinen fünf unausgeglichenen Steinen angreift.',
  'reason.misses-quiet':
    'Das verpasst den stillen Zug `{{better}}`, der nur innere Steine umdreht.',
  'reason.misses-tempo':
    'Das verpasst ein Tempo: `{{better}}` gibt {{opponent}} keinen neuen sicheren Zug, dieser Zug aber öffnet {{region}}.',
  'reason.gives-tempo':
    'Das schenkt {{opponent}} einen stillen Zug auf `{{square}}`, den `{{better}}` nicht zulässt.',
  'reason.can-wait':
    'Das kommt zu früh: Bestes Spiel hebt diesen Zug auf und spielt zuerst `{{better}}`.',
  'reason.urgent': 'Das verpasst das Schlüsselfeld `{{better}}`.',
  'reason.and': ' und ',
  'reason.way': 'Der Weg dorthin ist {{wins}}.',
  'reason.fate.taken': 'Nun besetzt {{opponent}} `{{better}}` zuerst.',
  'reason.fate.poisoned': 'Nach `{{played}}` vergiftet `{{reply}}` den Zug `{{better}}`.',
  'reason.fate.cut-off': 'Nach `{{played}}` macht `{{reply}}` den Zug `{{better}}` unmöglich.',
  'reason.edge.top': 'den oberen Rand',
  'reason.edge.bottom': 'den unteren Rand',
  'reason.edge.left': 'den linken Rand',
  'reason.edge.right': 'den rechten Rand',
  'reason.none': 'Die beste Fortsetzung: {{line}}.',
  'reason.key': 'Auf dem Brett zeigen Zahlen die Zugfolge, und Gelb zeigt den besseren Zug.',
  'reason.alt-better': 'Der bessere Zug, in Gelb: {{squares}}.',
  'reason.alt-line': 'Der Reihe nach nummeriert: {{squares}}.',
  'reason.alt-framed': 'Rot umrahmt: {{squares}}.',
  'reason.gives-access':
    'Das erlaubt die starke Antwort `{{square}}`, die {{opponent}} nach `{{better}}` nicht spielen kann.',
};
