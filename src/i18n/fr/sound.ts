import type { sound as english } from '../en/sound.js';
import type { Translation } from '../translation.js';

export const sound: Translation<typeof english> = {
  'command.games.sound': 'Entendre tes parties dans ton salon vocal, ou arrêter',
  'sound.on':
    'Le son est activé : tes parties publiques sur ce serveur s’entendent dans {{channel}}. Il s’arrête si tu pars, si tu le coupes, ou après {{minutes}} minutes sans coup.',
  'sound.off': 'Le son est coupé pour tes parties.',
  'sound.full':
    'Le soundboard de ce serveur n’a pas de place pour mes quatre sons, donc ceux de Discord prennent le relais.',
  'sound.forbidden':
    'Je ne peux pas ajouter mes sons ici, donc ceux de Discord prennent le relais. Il me faudrait **Créer des expressions**.',
  'sound.link':
    'Une personne ayant **Gérer le serveur** peut me donner ici tout ce qu’il faut pour le son : {{link}}',
  'sound.refuse.no-bot': 'Le son demande un salon vocal sur un serveur qui a ajouté mon bot.',
  'sound.refuse.not-in-voice': 'Rejoins d’abord un salon vocal de ce serveur, puis réessaie.',
  'sound.refuse.elsewhere':
    'Je ne peux être que dans un salon vocal par serveur, et d’autres écoutent dans {{channel}}. Rejoins-les, puis réessaie.',
  'sound.refuse.permissions': 'Dans ton salon vocal, il me manque **{{permissions}}**.',
  'sound.refuse.no-soundboard': 'Une conférence n’a pas de soundboard. Va dans un salon vocal.',
  'sound.refuse.silenced':
    'Mon micro ou mon casque est coupé dans ce salon, donc Discord ne jouerait rien. Un modérateur peut y remédier.',
  'sound.refuse.unanswered':
    'Discord ne m’a pas laissé entrer dans ton salon vocal. S’il est plein, essaies-en un autre.',
  'permission.Connect': 'Se connecter',
  'permission.Speak': 'Parler',
  'permission.UseSoundboard': 'Utiliser le soundboard',
  'door.sound': 'Activer/couper le son',
};
