import type { refusals as english } from '../en/refusals.js';
import type { Translation } from '../translation.js';

export const refusals: Translation<typeof english> = {
  'upload.refused':
    'Discord refuse mes envois de fichiers ici, donc ceci arrive sans son image ni son fichier.',
  'button.channel': 'Jouer ici',
  'thread.refused.permission':
    'Discord ne me laisse pas ouvrir de fil. Un admin peut vérifier que j’ai **{{permission}}** ici.',
  'thread.refused.slowed':
    'Discord limite le rythme auquel j’ouvre des fils. Je pourrai ouvrir le prochain {{time}}.',
  'thread.refused.name':
    'Discord refuse même un nom de fil tout simple. Un admin peut vérifier les règles AutoMod de ce serveur.',
  'thread.refused.capped':
    'Ce serveur a atteint le nombre de fils actifs permis par Discord. Un modérateur peut en fermer.',
};
