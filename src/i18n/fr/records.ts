import type { records as english } from '../en/records.js';
import type { Translation } from '../translation.js';

export const records: Translation<typeof english> = {
  'command.mastermind.daily': 'Trouver le code du jour, en privé',
  'command.othello.daily': 'Gagner la finale du jour, en privé',
  'command.games.stats': 'Cotes, bilans et séries sur ce serveur',
  'command.games.stats.player': 'Les statistiques de qui (les tiennes par défaut)',
  'command.games.leaderboard': 'Les meilleurs joueurs de ce serveur',
  'command.games.leaderboard.game': 'Le jeu',
  'command.games.forget': 'Effacer tout ce que je conserve sur toi',

  'result.rating': '{{player}} {{before}} → **{{after}}** ({{change}})',
  'result.unrated': 'Partie non classée : {{reason}}',
  'result.uncounted': 'Ne compte pas dans ton bilan : {{reason}}',
  'result.because.assisted': 'un indice a été utilisé',
  'result.because.undone': 'un coup a été repris',
  'result.because.too-short': 'la partie a pris fin avant que les deux camps aient joué',

  'daily.task': 'Un seul coup gagne. Trouve-le, puis tiens bon face à une défense parfaite.',
  'daily.move-found': 'Tu as trouvé le seul coup gagnant, `{{square}}`.',
  'daily.move-missed': 'Le seul coup gagnant était `{{square}}`.',
  'daily.solved': 'Résolu',
  'daily.unsolved': 'Non résolu',
  'daily.streak_one': 'Série de {{count}} jour',
  'daily.streak_other': 'Série de {{count}} jours',
  'daily.next': 'Prochain problème {{time}}',
  'daily.one-attempt':
    'Tu as une tentative par jour, et celle d’aujourd’hui est jouée. Voici le résultat.',
  'daily.share': 'Partager',
  'daily.shared': 'Partagé',
  'daily.share.key': '🟩 bien placé · 🔶 mal placé',
  'daily.share.title': 'Pinflip, {{game}} du {{date}}',
  'daily.share.by': 'Joué par {{player}}. À ton tour avec {{command}}',
  'daily.post.title': 'Résultats du {{date}}',
  'daily.post.today': 'Les problèmes du jour sont prêts : {{commands}}',
  'daily.post.tally': 'Réussites : {{solved}} sur {{played}}',
  'daily.post.guesses_one': '{{player}} en {{count}} essai',
  'daily.post.guesses_other': '{{player}} en {{count}} essais',

  'stats.title': 'Statistiques',
  'stats.none': '{{player}} n’a pas encore de bilan ici. Pour jouer, voir {{help}}.',
  'stats.left-out': '{{game}} ne compte pas {{games}}.',
  'stats.left-out.duels':
    'les parties avec indice, coup repris, départ choisi ou sans résultat, ni celles finies trop tôt',
  'stats.left-out.codes':
    'les victoires avec indice, et les parties sans résultat, avec le code d’un membre, en mode difficile, ou avec d’autres règles que 4 pions, 6 couleurs, 10 essais et répétitions',
  'stats.provisional':
    'Un ? signale une cote encore incertaine : elle repose sur peu de parties récentes.',
  'stats.refuse.dm': 'Les statistiques des autres joueurs ne sont visibles que sur un serveur.',
  'stats.rating': 'Cote **{{rating}}**, rang {{rank}}',
  'stats.tally': '{{wins}} V, {{draws}} N, {{losses}} D',
  'stats.level': 'Contre le niveau {{level}} : {{tally}}',
  'stats.cracked': 'Codes classiques trouvés : **{{cracked}}** sur {{played}}',
  'stats.average': 'Essais en moyenne : {{average}}',
  'stats.streak': 'Série : {{current}} (record : {{best}})',
  'stats.daily-streak': 'Série quotidienne : {{current}} (record : {{best}})',
  'stats.alt.rating': 'Une courbe de la cote à {{game}}, de {{from}} à {{to}}.',
  'stats.alt.spread': 'Victoires à {{game}} selon le nombre de tours : {{bars}}.',
  'stats.alt.bar': '{{games}} en {{moves}}',

  'leaderboard.title': 'Classement {{game}}',
  'leaderboard.empty.ratings':
    'Personne n’a encore de cote. Termine une partie contre un autre membre.',
  'leaderboard.empty.codes': 'Personne n’a encore joué seul une partie classique ici.',
  'leaderboard.page': 'Page {{page}} sur {{pages}}',
  'leaderboard.previous': 'Précédent',
  'leaderboard.next': 'Suivant',
  'leaderboard.refuse.dm': 'Chaque serveur a son classement. Essaie cette commande sur un serveur.',

  'forget.ask':
    'Cela efface ta force, tes cotes, bilans, séries, leçons suivies et préférences sur tous les serveurs, et met fin à tes parties en cours (un duel classé compte comme un abandon). Tes adversaires gardent leurs résultats, sans ton nom. C’est irréversible.',
  'forget.confirm': 'Oui, tout effacer',
  'forget.cancel': 'Garder mes données',
  'forget.working': 'Effacement…',
  'forget.done':
    'C’est fait. Je ne conserve plus rien sur toi. Les messages déjà sur Discord y restent.',
  'forget.kept': 'Rien n’a été effacé.',
  'forget.failed': 'Un problème m’a empêché de terminer. Relance {{forget}}, s’il te plaît.',
  'result.because.provisional':
    'la partie a pris fin avant le coup {{move}}, et la cote du perdant est encore incertaine',
  'result.because.repeated':
    'la partie a pris fin avant le coup {{move}}, comme une autre entre ces deux joueurs depuis une semaine',
  'stats.early':
    'Une partie finie avant le coup {{move}} n’est classée pour personne si le perdant est nouveau ou a un ?, ou si les deux en ont joué une autre aussi courte depuis une semaine.',
  'command.games.leaderboard.period':
    'La dernière semaine, le dernier mois ou depuis toujours (tout par défaut)',
  'leaderboard.period.week': '7 derniers jours',
  'leaderboard.period.month': '30 derniers jours',
  'leaderboard.period.all': 'Depuis toujours',
  'leaderboard.empty.period': 'Personne n’a fini de partie qui compte sur cette période.',
  'leaderboard.ratings': 'Cotes',
  'leaderboard.breakers': 'Le moins d’essais',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · trouvés : {{cracked}} sur {{played}}',
  'leaderboard.par':
    'Moyenne d’essais des parties classiques jouées sans personne d’autre. Un échec compte {{failure}}, et chacun part avec {{games}} parties à {{moves}}.',
  'stats.shared': 'Trouvés à plusieurs : {{cracked}} sur {{played}}',
  'stats.skill_one': 'Adresse {{skill}} sur {{count}} partie',
  'stats.skill_other': 'Adresse {{skill}} sur les {{count}} dernières parties',
  'forget.done-marked':
    'C’est fait. Jusqu’à minuit UTC, je ne garde qu’une marque, sans ton identifiant, indiquant que le défi du jour a été tenté. Les messages déjà sur Discord y restent.',
  'daily.used':
    'Tu as utilisé l’essai du jour avant l’effacement de tes données. Le prochain arrive {{time}}.',
  'refuse.others-turn':
    'Tu as joué deux fois de suite. Laisse jouer quelqu’un d’autre, ou reprends {{time}}.',
  'resign.for-yourself':
    'Tu as abandonné. La partie continue jusqu’à ce que tous ceux qui y ont joué abandonnent aussi.',
  'stats.race-rating': 'Cote en course **{{rating}}**, rang {{rank}}',
  'leaderboard.races': 'Courses',
  'leaderboard.empty.races': 'Personne n’a encore fini de course classée ici.',
  'race.early':
    'Deux joueurs ne sont pas classés l’un contre l’autre si l’un a fait moins de {{guesses}} essais, et que la cote du perdant est incertaine ou que cela leur est déjà arrivé depuis une semaine.',
  'daily.not-played':
    'Le problème d’hier est clos, ce coup n’a donc pas été joué. Voici celui d’aujourd’hui.',
};
