import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { Translation } from '../translation.js';

export const mastermindCoach: Translation<typeof english> = {
  'command.mastermind.hint': 'Recevoir un indice en privé, étape par étape',
  'command.mastermind.review': 'Voir la part d’adresse et de chance de chaque essai',
  'coach.button.check-guess': 'Vérifier mon dernier essai',
  'coach.button.best-guess': 'Voir un essai optimal',
  'coach.mastermind.codes-left_one': 'Il reste **{{count}} code** compatible avec les témoins.',
  'coach.mastermind.codes-left_other': 'Il reste **{{count}} codes** compatibles avec les témoins.',
  'coach.mastermind.consistent':
    'Ton dernier essai était compatible avec toutes les lignes précédentes. Bien raisonné.',
  'coach.mastermind.probe':
    'Ton dernier essai ne pouvait pas être le code, mais c’était un bon sondage : je n’en ai pas trouvé de meilleur.',
  'coach.mastermind.best': 'Un essai optimal est {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated':
    'D’après mon estimation, le meilleur essai est {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Essaie {{pegs}} `{{guess}}`. Il y a trop de codes pour tous les tester : c’est le meilleur essai d’un échantillon.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} code possible',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} codes possibles',
  'coach.mastermind.better': 'Mieux : {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'L’adresse vaut 99 pour un essai optimal, 0 pour un tour perdu. La chance vaut 50 pour des témoins moyens.',
  'coach.mastermind.key-estimate': 'Dans une partie de cette taille, ce sont des estimations.',
  'coach.mastermind.key-sampled': 'Certains essais conseillés sont les meilleurs d’un échantillon.',
  'coach.grade.best': 'Essai optimal',
  'coach.grade.good': 'Bon essai',
  'coach.grade.loose': 'Essai imprécis',
  'coach.grade.wasted': 'Essai gâché',
  'coach.review.mastermind': 'Analyse de la partie de Mastermind',
  'coach.mastermind.scores': 'Adresse {{skill}} · Chance {{luck}}',
  'coach.mastermind.cause.guesses':
    'Le choix des essais a le plus compté : il a coûté environ {{turns}} tours, surtout à la ligne {{number}}.',
  'coach.mastermind.cause.good-luck':
    'La chance a le plus compté : les témoins ont fait gagner environ {{turns}} tours.',
  'coach.mastermind.cause.bad-luck':
    'La malchance a le plus compté : les témoins ont coûté environ {{turns}} tours.',
  'coach.grade.won': 'Code trouvé',
  'coach.grade.probe': 'Bon sondage',
  'coach.mastermind.odds': 'Il a gagné, avec 1 chance sur {{codes}}.',
  'coach.mastermind.better-on-average': 'Mieux en moyenne : {{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    'C’est un sondage : ce n’est pas le code, mais ses témoins n’en laissent qu’un.',
  'coach.mastermind.settles.place':
    'C’est un sondage : ce n’est pas le code, mais il fixe la place {{place}} et laisse au plus {{most}} codes.',
  'coach.mastermind.settles.count':
    'C’est un sondage : ce n’est pas le code, mais il dit combien de fois figure le {{peg}} et laisse au plus {{most}} codes.',
  'coach.mastermind.settles.nothing':
    'C’est un sondage : ce n’est pas le code, mais ses témoins départagent {{groups}} groupes de codes.',
  'coach.mastermind.certain': 'Le code était certain après la ligne {{number}}.',
  'coach.mastermind.bots-line': 'Ma propre suite : {{guesses}}',
  'coach.mastermind.alt': 'Les essais, chacun avec son adresse : {{rows}}.',
  'coach.button.deduction': 'Voir une déduction',
  'coach.mastermind.proof': 'Pourquoi il ne restait qu’un code :',
  'coach.mastermind.sound': 'Tous les essais étaient solides.',
};
