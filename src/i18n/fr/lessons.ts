import type { lessons as english } from '../en/lessons.js';
import type { Translation } from '../translation.js';

export const lessons: Translation<typeof english> = {
  'learn.menu': 'Apprendre Othello',
  'learn.intro':
    'Chaque leçon propose quelques positions à résoudre du doigt. Ta progression est conservée.',
  'learn.all-done': 'Tu as terminé toutes les leçons. {{puzzle}} t’entraîne sans fin.',
  'learn.choose': 'Choisir une leçon',
  'learn.title': 'Leçon {{number}} : {{topic}} ({{step}}/{{steps}})',
  'learn.done': 'La leçon est terminée. Ensuite : **{{topic}}**.',
  'learn.last-done': 'La dernière leçon est terminée. Place aux problèmes cotés.',
  'learn.first-loss':
    'Tu débutes à Othello ? Quelques courtes leçons aident beaucoup : touche Leçons, ou utilise `/othello learn`.',
  'learn.button.begin': 'Commencer',
  'learn.button.continue': 'Continuer',
  'learn.button.menu': 'Leçons',
  'learn.button.lesson': 'Leçon : {{topic}}',

  'topic.flipping': 'Retourner',
  'topic.skips': 'Passer et finir',
  'topic.corners': 'Les coins',
  'topic.stable': 'Pions définitifs',
  'topic.x-squares': 'Les cases X',
  'topic.edges': 'Cases C et bords',
  'topic.fewer': 'Moins de pions',
  'topic.mobility': 'La mobilité',
  'topic.quiet': 'Coups tranquilles',
  'topic.wedges': 'Les insertions',
  'topic.parity': 'La parité',
  'topic.counting': 'Compter la finale',

  'lesson.flipping':
    'Pose un pion de façon à encadrer une ligne adverse avec l’un des tiens : en rangée, en colonne ou en diagonale. Chaque ligne encadrée passe à ta couleur.',
  'lesson.skips':
    'Un joueur sans coup légal passe son tour. Quand aucun des deux ne peut jouer, la partie s’arrête, et celui qui a le plus de pions gagne.',
  'lesson.corners':
    'Un pion dans un coin ne peut jamais être encadré : il est à toi pour de bon. Prends les coins, et ne les offre pas.',
  'lesson.stable':
    'Un pion qui ne peut plus être retourné est définitif. Une suite ininterrompue le long d’un bord, depuis ton coin, est définitive et compte tout entière à la fin.',
  'lesson.x-squares':
    'Les cases X, `b2`, `g2`, `b7` et `g7`, touchent les coins en diagonale. Tant que le coin est vide, un pion posé là y sert de pont à l’adversaire.',
  'lesson.edges':
    'Les cases C, comme `b1` et `a2`, touchent les coins le long des bords. Un pion posé là peut être attaqué par le bord, et le coin tombe avec lui.',
  'lesson.fewer':
    'Seul le compte final importe. D’ici là, chacun de tes pions est un pion à retourner pour l’adversaire : en avoir moins lui laisse souvent moins de coups.',
  'lesson.mobility':
    'La mobilité est le nombre de coups dont dispose un joueur. Qui en manque doit en jouer un mauvais : laisse donc peu de choix à l’adversaire.',
  'lesson.quiet':
    'Tes pions au contact de cases vides forment ta frontière, d’où viennent les coups adverses. Un coup tranquille ne retourne que des pions intérieurs, et la garde petite.',
  'lesson.wedges':
    'Un pion posé entre deux pions adverses sur un bord est une insertion. Ses deux côtés étant occupés, il est difficile à retourner, et peut te mener à un coin.',
  'lesson.parity':
    'Vers la fin, les cases vides se séparent en régions, et le dernier coup de chacune garde en général ce qu’il retourne. Joue le premier dans une région impaire, et tu y joueras d’ordinaire le dernier.',
  'lesson.counting':
    'Quand il reste peu de cases, ne devine pas. Pour chaque ordre de coups, ajoute les pions gagnés et retire ceux que les réponses reprennent.',

  'ask.any-move': 'Tu as Noir. Touche n’importe quel coup légal.',
  'ask.most-flips': 'Retourne le plus de pions possible.',
  'ask.most-directions': 'Retourne dans le plus de directions possible à la fois.',
  'ask.force-skip': 'Laisse Blanc sans aucun coup.',
  'ask.wipe-out': 'Finis la partie : retourne tous les pions blancs.',
  'ask.take-corner': 'Prends un coin.',
  'ask.deny-corner': 'Trouve le coup après lequel Blanc ne peut pas prendre de coin.',
  'ask.win-corner': 'Assure-toi un coin au prochain tour, quoi que Blanc réponde.',
  'ask.most-stable': 'Fais le plus de pions définitifs possible sur les bords.',
  'ask.avoid-x': 'Joue un coup qui évite les cases X des coins vides.',
  'ask.punish-x': 'Blanc vient de prendre une case X. Assure-toi son coin au prochain tour.',
  'ask.avoid-c': 'Joue un coup qui évite les cases C des coins vides.',
  'ask.punish-c': 'Blanc vient de prendre une case C. Assure-toi son coin au prochain tour.',
  'ask.fewest-flips': 'Retourne le moins de pions possible.',
  'ask.fewest-replies': 'Laisse à Blanc le moins de coups possible.',
  'ask.quietest': 'Trouve le coup tranquille, qui te laisse la plus petite frontière.',
  'ask.wedge': 'Insère-toi entre deux pions blancs sur un bord.',
  'ask.odd-region': 'Gagne en jouant dans une région au nombre impair de cases vides.',
  'ask.win': 'Compte, puis joue le coup qui gagne.',

  'count.flips': 'Pions retournés',
  'count.directions': 'Directions retournées',
  'count.replies': 'Coups laissés à Blanc',
  'count.survivors': 'Pions blancs restants',
  'count.anchored': 'Pions alignés depuis tes coins',
  'count.frontier': 'Tes pions au contact de cases vides',
};
