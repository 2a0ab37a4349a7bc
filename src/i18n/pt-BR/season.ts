import type { season as english } from '../en/season.js';
import type { Translation } from '../translation.js';

export const season: Translation<typeof english> = {
  'command.othello.season':
    'Mostrar a classificação de uma temporada, seus torneios e os vencedores',
  'command.othello.season.name': 'Qual temporada (a atual, se você não escolher)',
  'season.title': 'Temporada de Othello',
  'season.of': 'Temporada: {{season}}',
  'season.key': 'Pontos por colocação: {{points}}, 1… · 🏆 torneios vencidos',
  'season.events_one': '{{count}} torneio:',
  'season.events_other': '{{count}} torneios:',
  'season.empty': 'Ninguém tem pontos ainda. Eles são dados quando um torneio termina.',
  'season.export': 'A classificação da temporada, com os pontos de cada torneio.',
  'season.none':
    'Ainda não há temporada aqui. Para abrir uma em um servidor, use {{command}} com `season`.',
  'season.unknown': 'Não há temporada chamada {{typed}} aqui. As mais recentes: {{seasons}}.',
  'season.refuse.not-yours':
    'Só quem abriu {{season}}, ou a moderação, pode adicionar um torneio a essa temporada. Peça a eles ou escolha outro nome.',
  'stats.tournaments': 'Torneios vencidos: **{{wins}}**',
};
