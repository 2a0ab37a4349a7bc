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
    'Tu débutes à Othello ? Quelques courtes leçons aident beaucoup : `/othello learn`.',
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
  'topic.fewer': 'Les pions, à la fin',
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
    'Seul le compte final importe, et le camp qui a le plus de pions manque souvent de coups. Inutile pour autant d’en retourner le moins possible : le choix des pions compte plus que leur nombre.',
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

  'ask.any-move': 'Touche n’importe quel coup légal.',
  'ask.most-directions': 'Retourne dans le plus de directions possible à la fois.',
  'ask.force-skip': 'Laisse l’adversaire sans aucun coup.',
  'ask.wipe-out': 'Finis la partie : retourne tous les pions adverses.',
  'ask.take-corner': 'Prends un coin.',
  'ask.deny-corner': 'Trouve le coup après lequel l’adversaire ne peut pas prendre de coin.',
  'ask.win-corner': 'Assure-toi un coin au prochain tour, quelle que soit la réponse.',
  'ask.most-stable': 'Fais le plus de pions définitifs possible sur les bords.',
  'ask.avoid-x': 'Joue un coup qui évite les cases X des coins vides.',
  'ask.punish-x': 'L’adversaire vient de prendre une case X. Assure-toi son coin au prochain tour.',
  'ask.avoid-c': 'Joue un coup qui évite les cases C des coins vides.',
  'ask.punish-c': 'L’adversaire vient de prendre une case C. Assure-toi son coin au prochain tour.',
  'ask.fewest-replies': 'Laisse à l’adversaire le moins de coups possible.',
  'ask.quietest': 'Trouve le coup tranquille, qui te laisse la plus petite frontière.',
  'ask.wedge': 'Insère-toi entre deux pions adverses sur un bord.',
  'ask.odd-region': 'Gagne en jouant dans une région au nombre impair de cases vides.',
  'ask.win': 'Compte, puis joue le coup qui gagne.',

  'count.directions': 'Directions retournées',
  'count.replies': 'Coups laissés à l’adversaire',
  'count.survivors': 'Pions adverses restants',
  'count.anchored': 'Pions alignés depuis tes coins',
  'count.frontier': 'Tes pions au contact de cases vides',
  'topic.openings': 'Les ouvertures',
  'topic.tempo': 'Les temps',
  'topic.diagonals': 'Les diagonales',
  'topic.unbalanced': 'Bords de cinq',
  'topic.sacrifices': 'Sacrifices de coin',
  'topic.stoner': 'Le piège de Stoner',
  'lesson.openings':
    'Au début, garde tes pions groupés au centre, et laisse l’extérieur à l’adversaire. Les bonnes suites ont un nom, comme la Tiger ou la Rose, et `/othello train` te les fait répéter.',
  'lesson.tempo':
    'Quand chaque coup fait du tort, mieux vaut que ce soit à l’adversaire de jouer. Un coup qui ne lui ouvre rien de nouveau lui rend le trait : il gagne un temps. Cherche-le sur les bords.',
  'lesson.diagonals':
    'Une case X est sûre tant que tous les pions de sa grande diagonale sont à toi, car l’adversaire n’a rien pour l’encadrer. Un seul de ses pions sur la diagonale la coupe, et ouvre le coin.',
  'lesson.unbalanced':
    'Cinq pions sur un bord, avec une case vide d’un côté et deux de l’autre, sont déséquilibrés. Attaque par la case X du côté des deux : si l’adversaire prend ce coin, tu t’insères et gagnes l’autre.',
  'lesson.sacrifices':
    'Un coin ne vaut que par les pions qu’il rend définitifs. Cède-le quand tu obtiens davantage : une insertion, un meilleur coin ou le dernier coup de sa région.',
  'lesson.stoner':
    'Prends d’abord la case X du côté ouvert d’un bord faible. Attaque ensuite ce bord en menaçant le coin opposé. Pour prendre ton attaquant, l’adversaire doit aussi retourner la case X : tu gagnes un coin dans les deux cas.',
  'ask.flip-diagonal': 'Retourne en diagonale.',
  'ask.collect': 'Prends maintenant ton coin.',
  'ask.finish': 'Joue le dernier coup, et compte.',
  'ask.from-behind': 'Tu as bien moins de pions, mais tu peux encore gagner. Trouve comment.',
  'ask.sound': 'Trouve un coup solide, qu’un bon joueur pourrait choisir.',
  'ask.tempo': 'Gagne un temps : ne donne à l’adversaire aucun nouveau coup.',
  'ask.hold-diagonal':
    'Prends une case X de sorte que tous les pions de sa diagonale soient à toi.',
  'ask.cut-diagonal':
    'L’adversaire tient une diagonale depuis une case X. Coupe-la pour atteindre le coin.',
  'ask.attack-five': 'Attaque le bord de cinq adverse par sa case X.',
  'ask.offer-corner': 'Offre un coin à l’adversaire.',
  'ask.spring-trap':
    'Referme le piège : attaque le bord pour obtenir un coin quelle que soit la réponse.',
  'learn.worked':
    'Par exemple, tes pions si tu commences par `{{square}}` : {{sum}}. Il en faut 33 pour gagner.',
  'learn.sum': 'Tes pions : {{sum}}.',
  'learn.won': 'Plus personne ne peut jouer : la partie est finie. Tu gagnes {{own}}–{{other}}.',
};
