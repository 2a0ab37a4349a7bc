import type { codePractice as english } from '../en/code-practice.js';
import type { Translation } from '../translation.js';

export const codePractice: Translation<typeof english> = {
  'command.mastermind.puzzle':
    'Déduire le code à partir de lignes données, dans un problème classé et privé',
  'command.mastermind.learn': 'De courtes leçons en privé, de la lecture des témoins aux sondages',
  'mastermind.practice.puzzle': 'Problème de Mastermind',
  'mastermind.practice.learn': 'Apprendre le Mastermind',
  'mastermind.practice.size': '{{pegs}} pions, {{colours}} couleurs. Une couleur peut se répéter.',

  'mastermind.ask.crack': 'Un seul code respecte ces lignes. Trouve-le en un essai.',
  'mastermind.ask.fit': 'Propose un essai qui pourrait être le code.',
  'mastermind.ask.score':
    'Disons que le code est {{pegs}} `{{code}}`. Propose un essai qui obtient noirs : {{black}}, blancs : {{white}}.',
  'mastermind.ask.rule-out': 'Propose un essai sans aucune couleur éliminée.',
  'mastermind.ask.count': 'Propose tous les pions du code, dans n’importe quel ordre.',
  'mastermind.ask.place':
    'Mets la bonne couleur en position {{place}}. Les autres positions sont libres.',
  'mastermind.ask.narrow':
    '{{codes}} codes sont possibles. Propose un premier essai qui en laisse au plus {{most}}, quels que soient ses témoins.',
  'mastermind.ask.probe':
    'Il reste ces codes : {{codes}}. Propose un essai qui obtiendrait des témoins différents pour chacun.',

  'mastermind.practice.right': '`{{guess}}` est juste.',
  'mastermind.practice.example': 'Une bonne réponse est `{{guess}}`.',
  'mastermind.practice.scored': '`{{guess}}` obtient noirs : {{black}}, blancs : {{white}}.',
  'mastermind.practice.leaves': 'Au pire, `{{guess}}` laisse {{left}} codes.',
  'mastermind.practice.alike':
    '`{{guess}}` obtiendrait les mêmes témoins pour chacun de ces codes : {{codes}}.',
  'mastermind.practice.ruled-out': 'Couleurs éliminées : {{colours}}.',
  'mastermind.practice.lucky': 'C’était le code, mais par pure chance.',

  'mastermind.topic.pins': 'Lire les témoins',
  'mastermind.topic.repeats': 'Les répétitions',
  'mastermind.topic.ruling-out': 'Éliminer des couleurs',
  'mastermind.topic.counting': 'Compter une couleur',
  'mastermind.topic.places': 'Fixer une position',
  'mastermind.topic.checking': 'Vérifier chaque ligne',
  'mastermind.topic.first-guess': 'Le premier essai',
  'mastermind.topic.probes': 'Les sondages',

  'mastermind.lesson.pins':
    'Un pion de la bonne couleur à la bonne place obtient un témoin **noir**. Une bonne couleur mal placée en obtient un **blanc**. Les témoins ne disent pas quels pions les ont obtenus.',
  'mastermind.lesson.repeats':
    'Chaque pion du code donne **au plus un témoin**, noir en priorité. Si le code a un rouge et que tu en proposes trois, un seul obtient un témoin.',
  'mastermind.lesson.ruling-out':
    'Une ligne **sans témoin** élimine toutes ses couleurs. Une ligne avec un témoin par pion élimine toutes les autres. Et quand des pions déjà connus expliquent tous les témoins d’une ligne, ses autres couleurs sont éliminées.',
  'mastermind.lesson.counting':
    'Additionne noirs et blancs : c’est **le nombre de pions de la ligne qui sont dans le code**. Une ligne d’une seule couleur compte cette couleur. Dans les autres, retire les témoins des pions déjà connus.',
  'mastermind.lesson.places':
    'Les **témoins noirs** indiquent les positions. Si un seul pion a pu obtenir un noir, il est bien placé. Si un seul changement ajoute ou retire un noir, cette position est fixée. Sans noir, aucun pion de la ligne n’est à sa place.',
  'mastermind.lesson.checking':
    'Avant de jouer un essai, **suppose que c’est le code** et évalue chaque ligne précédente par rapport à lui. Si une ligne obtenait d’autres témoins que les siens, ton essai ne peut pas être le code.',
  'mastermind.lesson.first-guess':
    'Un premier essai sert à **répartir les codes en groupes égaux**, et une ligne d’une seule couleur le fait le plus mal. Avec six couleurs, deux paires ont le meilleur pire cas, suivies d’une paire avec deux autres couleurs. Avec plus de couleurs, essaies-en davantage à la fois.',
  'mastermind.lesson.probes':
    'Quand les codes restants se ressemblent, les essayer un à un est lent. Un **sondage** ne peut pas être le code, mais obtient des témoins différents pour chacun : l’essai suivant gagne à coup sûr.',
};
