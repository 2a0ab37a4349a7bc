import type { training as english } from '../en/training.js';
import type { Translation } from '../translation.js';

export const training: Translation<typeof english> = {
  'command.othello.train': 'Revois tes erreurs analysées, ou répète une ouverture, en privé',
  'command.othello.train.opening': 'Le nom de l’ouverture à répéter',
  'command.othello.train.colour': 'Ta couleur pour répéter l’ouverture',
  'train.title': 'Entraînement ({{due}} à revoir)',
  'train.task': 'Tu as fait une erreur ici en partie. Le plateau est tourné : trouve un bon coup.',
  'train.comes-back': 'Elle reviendra {{time}}.',
  'train.learnt': 'Celle-ci est acquise, et ne reviendra plus.',
  'train.done': 'C’était la dernière à revoir.',
  'train.none-due': 'Aucune erreur à revoir. La prochaine reviendra {{time}}.',
  'train.none':
    'Tu n’as aucune erreur à revoir. Termine une partie et utilise {{review}} : les pires reviendront ici.',
  'drill.title': 'Répétition d’ouverture',
  'drill.unknown':
    'Aucune ouverture ne s’appelle {{text}}. Tape quelques lettres, et choisis dans la liste.',
  'drill.again': 'Encore',
  'drill.as-black': 'Avec Noir',
  'drill.as-white': 'Avec Blanc',
  'train.door': 'Mes erreurs : {{game}}',
  'stats.loss_one': 'Perte moyenne {{loss}} sur {{count}} partie analysée',
  'stats.loss_other': 'Perte moyenne {{loss}} sur {{count}} parties analysées',
  'stats.loss.trend': 'Au fil du temps : {{losses}}',
  'stats.loss.opening': 'Ouverture {{loss}}',
  'stats.loss.middle': 'Milieu {{loss}}',
  'stats.loss.ending': 'Finale {{loss}}',
  'stats.loss.costliest': 'Coûte le plus : {{topic}} (pions perdus : {{discs}})',
  'puzzle.button.theme': 'Problèmes : {{topic}}',
  'option.theme': 'Seulement des problèmes sur ce thème',
};
