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
  'coach.mastermind.contradiction':
    'Ton dernier essai contredisait la **ligne {{number}}** ({{row}}). Si c’était le code, cette ligne indiquerait noirs : {{black}}, blancs : {{white}}.',
  'coach.mastermind.best': 'Un essai optimal est {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated':
    'D’après mon estimation, le meilleur essai est {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Essaie {{pegs}} `{{guess}}`. Il y a trop de codes pour tous les tester : c’est le meilleur essai d’un échantillon.',
  'coach.mastermind.totals': 'Bons essais : **{{good}} sur {{total}}**.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} code possible',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} codes possibles',
  'coach.mastermind.figures': 'Essais perdus : {{lost}} · Chance : {{luck}}',
  'coach.mastermind.better': 'Mieux : {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'Les essais perdus sont une moyenne, par rapport au meilleur essai : 0 est parfait. La chance compte les essais que les témoins t’ont épargnés.',
  'coach.mastermind.key-estimate': '≈ signale une estimation.',
  'coach.mastermind.key-sampled': 'Certains essais conseillés sont les meilleurs d’un échantillon.',
  'coach.mastermind.shortened':
    'Pour détailler chaque essai, il me faut ici la permission Intégrer des liens.',
  'coach.grade.best': 'Essai optimal',
  'coach.grade.good': 'Bon essai',
  'coach.grade.loose': 'Essai imprécis',
  'coach.grade.wasted': 'Essai gâché',
  'coach.fortune.lucky': 'La chance était de la partie.',
  'coach.fortune.unlucky': 'La chance n’était pas au rendez-vous.',
  'coach.fortune.even': 'La chance a peu compté.',
  'coach.review.mastermind': 'Analyse de la partie de Mastermind',
};
