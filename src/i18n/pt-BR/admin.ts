import type { admin as english } from '../en/admin.js';
import type { Translation } from '../translation.js';

export const admin: Translation<typeof english> = {
  'command.admin': 'Gerencie os jogos deste servidor',
  'command.admin.settings': 'Mude como os jogos funcionam neste servidor',
  'command.admin.check': 'Veja quais permissões faltam neste canal',
  'command.admin.list': 'Liste as partidas em andamento neste servidor',
  'command.admin.end': 'Encerre a partida deste canal, sem resultado',
  'command.admin.end.game': 'Qual jogo encerrar',

  'admin.refuse.not-in-server': 'Isso só funciona em um servidor que tenha me adicionado.',
  'admin.refuse.settings':
    'Você precisa da permissão **Gerenciar servidor** para mudar as configurações.',
  'admin.refuse.moderate':
    'Você precisa da permissão **Gerenciar mensagens** ou **Gerenciar servidor**.',

  'check.fine': 'Tenho todas as permissões de que preciso neste canal.',
  'check.missing': 'Faltam estas permissões neste canal:',

  'list.title_one': '{{count}} partida em andamento',
  'list.title_other': '{{count}} partidas em andamento',
  'list.empty': 'Não há partidas em andamento neste servidor.',
  'list.row': '**{{game}}** em {{channel}}: {{players}}, última jogada {{time}}',
  'list.more': '…e mais {{count}}. As partidas paradas há mais tempo vêm primeiro.',
  'list.end': 'Encerrar uma partida',
  'list.ended': 'A partida de {{game}} em {{channel}} foi encerrada.',
  'list.already-over': 'Essa partida já tinha terminado.',

  'settings.title': 'Configurações deste servidor',
  'settings.animation': 'Animação',
  'settings.animation.about': 'Como as jogadas são mostradas',
  'settings.animation.steps': 'em etapas (algumas edições rápidas)',
  'settings.animation.smooth': 'suave (um GIF que passa uma vez)',
  'settings.animation.off': 'desativada',
  'settings.language': 'Idioma',
  'settings.language.about': 'Para tabuleiros e outras mensagens públicas',
  'settings.language.auto': 'o mesmo do servidor',
  'settings.level': 'Nível padrão',
  'settings.level.about': 'O nível do computador no Othello, quando o jogador não escolhe',
  'settings.idle': 'Limite de inatividade',
  'settings.idle.about': 'Quanto tempo uma nova partida pode ficar sem jogadas',
  'settings.threads': 'Tópicos por padrão',
  'settings.threads.about': 'Dar um tópico próprio a cada partida criada por um comando de início',
  'settings.daily': 'Resultados do dia',
  'settings.daily.blocked': '⚠️ Não consigo publicar lá sem **{{permission}}**.',
  'settings.daily.about':
    'Um canal para os resultados de ontem, uma vez por dia. Limpe a seleção para parar',
};
