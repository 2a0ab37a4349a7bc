import type { ladder as english } from '../en/ladder.js';
import type { Translation } from '../translation.js';

export const ladder: Translation<typeof english> = {
  'option.strength': 'Die Spielstärke des Computers, von 1 bis 20',
  'refuse.level-with-strength':
    '`level` und `strength` legen beide fest, wie gut der Computer spielt. Gib nur eines an.',
  'refuse.strength-with-member':
    '`strength` gilt für Spiele gegen den Computer. Lass es weg, um gegen ein Mitglied zu spielen.',
  'strength.chosen': 'Stärke {{strength}}',
  'strength.auto': 'automatisch, Stärke {{strength}}',
  'strength.up': '{{player}} steigt auf **Stärke {{strength}}**.',
  'strength.down': '{{player}} fällt auf **Stärke {{strength}}**.',
  'strength.same': '{{player}} bleibt bei **Stärke {{strength}}**.',
  'button.easier': 'Leichter',
  'button.harder': 'Schwerer',
  'stats.strength': 'Spielt auf **Stärke {{strength}}** von {{most}}',
  'stats.chosen-strengths': 'Gegen gewählte Stärken: {{tally}}',
  'stats.alt.strength': 'Ein Diagramm der Spielstärke in {{game}}, von {{from}} bis {{to}}.',
  'result.because.custom': 'Die Partie begann nicht in der Grundstellung',

  'command.othello.start.from':
    'Mit dem Namen einer Eröffnung, einer Zugfolge oder einer Stellung beginnen (ungewertet)',
  'command.othello.start.handicap': 'Ecken, die dir von Anfang an gehören (ungewertet)',
  'from.chosen': 'Aus einer gewählten Stellung, daher ungewertet',
  'from.handicap_one': 'Vorgabe: {{count}} Ecke für {{colour}}, daher ungewertet',
  'from.handicap_other': 'Vorgabe: {{count}} Ecken für {{colour}}, daher ungewertet',
  'from.export': 'Die erste Zeile ist die Startstellung. Kopiere beide Zeilen zusammen.',
  'from.refuse.one-start':
    '`opening`, `from` und `handicap` legen jeweils fest, wo die Partie beginnt. Gib nur eines an.',
  'from.refuse.unknown':
    '{{text}} ist keine Eröffnung, die ich kenne, keine Zugfolge wie `f5d6c3` und keine Stellung (64 Zeichen aus `X`, `O` und `-`, dann die Seite am Zug).',
  'from.refuse.several-games':
    '{{text}} enthält mehr als eine Partie. Gib die Züge von nur einer an.',
  'from.refuse.finished':
    'Bei {{text}} ist die Partie schon vorbei: Niemand kann ziehen. Beginne in einer früheren Stellung.',
  'from.refuse.no-side':
    '{{text}} sagt nicht, wer am Zug ist. Ergänze nach den 64 Feldern `X` für Schwarz oder `O` für Weiß.',
  'from.refuse.squares':
    'Eine Stellung hat 64 Felder, von a1 bis h8, und danach die Seite am Zug. Gezählt habe ich {{squares}}.',
  'from.refuse.empty-centre':
    'Diese Stellung ist ungültig: `{{square}}` ist leer, und das sind die vier Zentrumsfelder nie.',
  'from.refuse.stray-disc':
    'Diese Stellung ist ungültig: Der Stein auf `{{square}}` ist vom Zentrum abgeschnitten, kein Zug kann ihn also dorthin gebracht haben.',
};
