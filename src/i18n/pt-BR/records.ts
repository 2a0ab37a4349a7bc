import type { records as english } from '../en/records.js';
import type { Translation } from '../translation.js';

export const records: Translation<typeof english> = {
  'command.mastermind.daily': 'Decifre o código de hoje, em particular',
  'command.othello.daily': 'Vença o final de hoje, em particular',
  'command.games.stats': 'Ratings, resultados e sequências neste servidor',
  'command.games.stats.player': 'De quem são as estatísticas (padrão: as suas)',
  'command.games.leaderboard': 'Os melhores jogadores deste servidor',
  'command.games.leaderboard.game': 'Qual jogo',
  'command.games.forget': 'Apague tudo o que eu guardo sobre você',

  'result.rating': '{{player}} {{before}} → **{{after}}** ({{change}})',
  'result.unrated': 'Não valeu rating: {{reason}}',
  'result.uncounted': 'Não conta nas suas estatísticas: {{reason}}',
  'result.because.assisted': 'uma dica foi usada',
  'result.because.undone': 'uma jogada foi desfeita',
  'result.because.too-short': 'terminou antes de os dois lados jogarem',

  'daily.task':
    'Só uma jogada vence. Encontre-a, e depois segure a vitória contra uma defesa perfeita.',
  'daily.move-found': 'Você encontrou a única jogada vencedora, `{{square}}`.',
  'daily.move-missed': 'A única jogada vencedora era `{{square}}`.',
  'daily.solved': 'Resolvido',
  'daily.unsolved': 'Não resolvido',
  'daily.streak_one': 'Sequência de {{count}} dia',
  'daily.streak_other': 'Sequência de {{count}} dias',
  'daily.next': 'Próximo problema {{time}}',
  'daily.one-attempt': 'Você tem uma tentativa por dia, e já usou a de hoje. Veja como foi.',
  'daily.share': 'Compartilhar',
  'daily.shared': 'Compartilhado',
  'daily.share.key': '🟩 lugar certo · 🔶 lugar errado',
  'daily.share.title': 'Pinflip: {{game}} do dia {{date}}',
  'daily.share.by': 'Jogado por {{player}}. Experimente com {{command}}',
  'daily.post.title': 'Resultados do dia {{date}}',
  'daily.post.today': 'Os problemas de hoje estão prontos: {{commands}}',
  'daily.post.tally': 'Resolvido por {{solved}} de {{played}}',
  'daily.post.guesses_one': '{{player}} em {{count}} palpite',
  'daily.post.guesses_other': '{{player}} em {{count}} palpites',

  'stats.title': 'Estatísticas',
  'stats.none': '{{player}} ainda não tem resultados aqui. Veja {{help}} para jogar.',
  'stats.left-out': 'Em {{game}}, não contam {{games}}.',
  'stats.left-out.duels':
    'partidas com dica, jogada desfeita, início escolhido ou sem resultado, nem as que terminaram cedo demais',
  'stats.left-out.codes':
    'vitórias com dica e jogos sem resultado, com código de um membro, no modo difícil ou com regras diferentes de 4 pinos, 6 cores, 10 palpites e repetições',
  'stats.provisional':
    'Um ? indica um rating ainda incerto: ele se baseia em poucas partidas recentes.',
  'stats.refuse.dm': 'As estatísticas de outros jogadores só podem ser vistas em um servidor.',
  'stats.rating': 'Rating **{{rating}}**, posição {{rank}}',
  'stats.tally': 'venceu {{wins}}, empatou {{draws}}, perdeu {{losses}}',
  'stats.level': 'Contra o nível {{level}}: {{tally}}',
  'stats.cracked': 'Códigos clássicos decifrados: **{{cracked}}** de {{played}}',
  'stats.average': 'Média de palpites: {{average}}',
  'stats.streak': 'Sequência: {{current}} (recorde: {{best}})',
  'stats.daily-streak': 'Sequência diária: {{current}} (recorde: {{best}})',
  'stats.alt.rating': 'Um gráfico do rating de {{game}}, de {{from}} a {{to}}.',
  'stats.alt.spread': 'Vitórias em {{game}} pelo número de rodadas: {{bars}}.',
  'stats.alt.bar': '{{games}} em {{moves}}',

  'leaderboard.title': 'Ranking de {{game}}',
  'leaderboard.empty.ratings': 'Ninguém tem rating ainda. Termine uma partida contra outro membro.',
  'leaderboard.empty.codes': 'Ninguém jogou sozinho um jogo clássico aqui ainda.',
  'leaderboard.page': 'Página {{page}} de {{pages}}',
  'leaderboard.previous': 'Anterior',
  'leaderboard.next': 'Próxima',
  'leaderboard.refuse.dm': 'Os rankings são de cada servidor. Tente isto em um deles.',

  'forget.ask':
    'Isto apaga seus ratings, força, resultados, sequências, progresso nas lições e preferências em todos os servidores, e encerra suas partidas em andamento: um duelo que vale rating conta como desistência. Seus adversários mantêm os resultados deles, sem o seu nome. Não dá para desfazer.',
  'forget.confirm': 'Sim, apagar tudo',
  'forget.cancel': 'Manter meus dados',
  'forget.working': 'Apagando…',
  'forget.done':
    'Pronto. Agora não guardo nada sobre você. As mensagens que já estão no Discord continuam lá.',
  'forget.kept': 'Nada foi apagado.',
  'forget.failed': 'Algo deu errado antes de eu terminar. Use {{forget}} de novo, por favor.',
  'result.because.provisional':
    'terminou antes do lance {{move}}, e o rating de quem perdeu ainda é incerto',
  'result.because.repeated':
    'terminou antes do lance {{move}}, como outra partida entre os dois na última semana',
  'stats.early':
    'Uma partida que termina antes do lance {{move}} não vale rating para ninguém se quem perde é novo ou tem um ?, ou se os dois tiveram outra assim na última semana.',
  'command.games.leaderboard.period':
    'A última semana, o último mês ou desde sempre (tudo, se você não escolher)',
  'leaderboard.period.week': 'Últimos 7 dias',
  'leaderboard.period.month': 'Últimos 30 dias',
  'leaderboard.period.all': 'Desde sempre',
  'leaderboard.empty.period': 'Ninguém terminou um jogo que conte nesse período.',
  'leaderboard.ratings': 'Ratings',
  'leaderboard.breakers': 'Menos palpites',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · decifrados: {{cracked}} de {{played}}',
  'leaderboard.par':
    'Média de palpites em jogos clássicos sem mais ninguém. Uma derrota conta {{failure}}, e todos começam com {{games}} jogos de {{moves}}.',
  'stats.shared': 'Decifrados em grupo: {{cracked}} de {{played}}',
  'stats.skill_one': 'Habilidade {{skill}} em {{count}} jogo',
  'stats.skill_other': 'Habilidade {{skill}} nos últimos {{count}} jogos',
  'forget.done-marked':
    'Pronto. Até a meia-noite UTC, guardo só uma marca, sem o seu ID, de que o desafio de hoje foi tentado. As mensagens que já estão no Discord continuam lá.',
  'daily.used':
    'Você usou a tentativa de hoje antes de apagar seus dados. O próximo chega {{time}}.',
  'refuse.others-turn':
    'Você jogou duas vezes seguidas. Deixe outra pessoa jogar, ou continue {{time}}.',
  'resign.for-yourself':
    'Você desistiu. O jogo continua até que todos os que jogaram desistam também.',
  'stats.race-rating': 'Rating de corrida **{{rating}}**, posição {{rank}}',
  'leaderboard.races': 'Corridas',
  'leaderboard.empty.races': 'Ninguém terminou uma corrida valendo rating aqui ainda.',
  'race.early':
    'Dois jogadores não valem rating entre si se um deles deu menos de {{guesses}} palpites, e o rating de quem perdeu ainda é incerto ou isso já aconteceu com eles na última semana.',
  'daily.not-played':
    'O problema de ontem já foi encerrado, então esse lance não foi jogado. Este é o de hoje.',
};
