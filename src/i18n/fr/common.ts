import type { common as english } from '../en/common.js';
import type { Translation } from '../translation.js';

export const common: Translation<typeof english> = {
  'game.mastermind': 'Mastermind',
  'game.othello': 'Othello',

  'player.computer': 'L’ordinateur',
  'player.computer-level': 'L’ordinateur ({{level}})',
  'player.anyone': 'N’importe qui',
  'player.forgotten': 'Un ancien joueur',

  'duration.days_one': '{{count}} jour',
  'duration.days_other': '{{count}} jours',
  'duration.hours': '{{count}} h',
  'duration.minutes': '{{count}} min',
  'duration.seconds': '{{count}} s',
  'list.separator': ', ',
  'number.decimal-mark': ',',

  'option.as': 'Une image pour le salon, ou du texte rien que pour toi',
  'option.as.picture': 'image',
  'option.as.text': 'texte',
  'option.thread': 'Jouer dans un fil à part',

  'board.started': 'Commencée {{time}}',
  'board.deadline': 'Le temps sera écoulé {{time}}',
  'board.clock-stopped': 'La pendule est arrêtée',
  'board.played': 'Tu as joué `{{move}}`.',
  'board.duration': 'Durée : {{duration}}',
  'board.assisted': 'Partie assistée : un indice a été utilisé',
  'board.moved': '-# La suite est plus bas : {{link}}',
  'board.moved-private': '-# La suite est plus bas.',
  'board.last-game': 'Aucune partie n’est en cours ici. Voici la fin de la dernière.',
  'board.your-turn': '{{player}}, c’est à toi de jouer.',

  'button.hint': 'Indice',
  'button.resign': 'Abandonner',
  'button.rematch': 'Revanche',
  'button.thread': 'Jouer dans un fil',

  'end.resigned': '{{player}} a abandonné.',
  'end.idle': 'La partie a expiré après {{duration}} sans aucun coup.',
  'end.clock': '{{player}} a perdu au temps.',
  'end.replaced': 'La partie était inactive, et une nouvelle a pris sa place.',
  'end.moderator': 'La modération a arrêté la partie.',
  'end.gone': 'La partie n’a pas pu continuer.',

  'resign.ask': 'Abandonner ? {{game}}',
  'resign.ask-daily': 'Abandonner ? {{game}}. C’est ta seule tentative.',
  'resign.confirm': 'Oui, abandonner',
  'resign.cancel': 'Continuer à jouer',
  'resign.done': 'Tu as abandonné.',
  'resign.kept': 'La partie continue.',
  'resign.withdrawn': 'Le défi est annulé.',

  'refuse.failed':
    'Un problème de mon côté a fait échouer ta demande. Ta partie n’a pas changé ; tu peux réessayer.',
  'refuse.unsure':
    'J’ai perdu le contact avec ma base de données, et je ne sais pas si ta demande a abouti. Regarde le plateau avant de réessayer.',
  'refuse.unknown':
    'Je ne reconnais plus cette commande ou ce bouton. {{help}} montre ce que je sais faire.',
  'refuse.flood': 'Cela fait beaucoup de commandes à la fois. Réessaie dans {{duration}}.',
  'refuse.no-game': '{{game}} : aucune partie n’est en cours ici. Lances-en une avec {{start}}.',
  'refuse.over': 'Cette partie est terminée. Lances-en une autre avec {{start}}.',
  'refuse.own-game':
    'Tu joues cette partie : tu ne peux pas l’arrêter sans résultat. Abandonne, ou demande à un autre modérateur.',
  'refuse.stale':
    'La partie a avancé entre-temps, donc rien n’a changé. Utilise le plateau le plus récent.',
  'refuse.not-accepted':
    'Le défi n’a pas encore été accepté. La partie commencera dès qu’il le sera.',
  'refuse.not-a-player':
    'Tu ne joues pas dans cette partie. Lance la tienne avec {{start}}, ici ou dans un fil.',
  'refuse.not-your-turn': 'Ce n’est pas ton tour. {{player}} doit jouer.',
  'refuse.not-invited': 'Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec {{start}}.',
  'refuse.not-the-host':
    'Ce défi est ouvert à tous : seule la personne qui l’a lancé peut l’annuler.',
  'refuse.only-watching': 'Seuls ceux qui ont joué dans cette partie peuvent l’abandonner.',
  'refuse.own-challenge': 'C’est ton propre défi. Quelqu’un d’autre doit l’accepter.',
  'refuse.nothing-to-undo': 'Tu n’as pas encore joué, il n’y a donc aucun coup à reprendre.',
  'refuse.busy': '{{game}} : une partie est déjà en cours ici. {{link}}',
  'refuse.busy-replaceable': 'Si personne ne joue, n’importe qui pourra la remplacer {{time}}.',
  'refuse.rematch-gone':
    'Ton adversaire n’est plus disponible. Lance une nouvelle partie avec {{start}}.',
  'refuse.opponent-self': 'Tu ne peux pas jouer contre toi-même. Choisis quelqu’un d’autre.',
  'refuse.opponent-bot': 'Les autres bots ne peuvent pas jouer. Choisis un membre, ou choisis-moi.',
  'refuse.opponent-unseen':
    'Tu n’as pas **Utiliser des applications externes** ici : personne d’autre ne voit mes réponses, et un adversaire ne verrait jamais la partie. Joue contre moi, ou demande cette permission à un admin.',
  'refuse.opponent-dm':
    'Personne d’autre ne voit cette conversation. Lance plutôt ton défi sur un serveur.',

  'thread.name': '{{game}} : {{name}}',
  'thread.name-duel': '{{game}} : {{name}} contre {{rival}}',
  'thread.answer': 'Réponds ici : {{thread}}',
  'thread.opened': 'Ta partie t’attend dans {{thread}}.',
  'thread.no-bot':
    'Je suis installé sur ton compte et non sur ce serveur, donc je ne peux pas ouvrir de fil. Retire `thread`.',
  'thread.wrong-channel': 'Ce type de salon n’a pas de fils. Retire `thread` pour jouer ici.',
  'thread.no-permission':
    'Pour jouer dans un fil, il me faut **{{permissions}}** ici. Demande à un admin, ou retire `thread`.',
  'thread.failed': 'Discord n’a pas pu ouvrir de fil. Réessaie, ou joue dans le salon.',

  'absent.server':
    'Ce serveur a mes commandes mais pas mon bot, donc je ne peux que répondre : ni pendule, ni fil, ni résultats du jour. Une personne ayant **Gérer le serveur** peut ajouter le bot ici : {{link}}',
  'absent.thread':
    'Je n’ai pas été ajouté à ce fil privé, donc je ne peux que répondre. Mentionne {{bot}} dans un message ici pour m’ajouter.',
  'absent.no-clock':
    'Je ne pourrais pas annoncer une défaite au temps ici. Retire `clock` et `time` pour l’instant.',
  'absent.no-thread': 'Je ne peux pas ouvrir de fil ici. Retire `thread` pour l’instant.',

  'permission.note':
    'Ta partie est bien enregistrée, mais il me manque une permission ici. Un admin peut arranger ça.',
  'permission.line': '**{{name}}** : {{cost}}',
  'permission.ViewChannel': 'Voir le salon',
  'permission.ViewChannel.cost':
    'Je ne peux ni mettre à jour un plateau après 15 minutes, ni annoncer une défaite au temps. Les tournois et les rappels s’arrêtent.',
  'permission.SendMessages': 'Envoyer des messages',
  'permission.SendMessages.cost':
    'Je ne peux ni annoncer une défaite au temps, ni publier les résultats du jour. Les tournois et les rappels s’arrêtent.',
  'permission.SendMessagesInThreads': 'Envoyer des messages dans les fils',
  'permission.SendMessagesInThreads.cost':
    'Je ne peux pas publier de moi-même un plateau dans un fil. Les tournois et les rappels s’arrêtent.',
  'permission.EmbedLinks': 'Intégrer des liens',
  'permission.EmbedLinks.cost': 'Les plateaux et les scores sont en texte brut.',
  'permission.AttachFiles': 'Joindre des fichiers',
  'permission.AttachFiles.cost':
    'Les plateaux sont en texte plutôt qu’en image. **Tout exporter** ne peut pas envoyer son fichier.',
  'permission.CreatePublicThreads': 'Créer des fils publics',
  'permission.CreatePublicThreads.cost':
    'Une partie ne peut pas avoir son propre fil. Les tournois sont impossibles.',
};
