import type { which as english } from '../en/which.js';
import type { Translation } from '../translation.js';

export const which: Translation<typeof english> = {
  'which.just-ended': 'Sua partida acabou de terminar: {{game}}',
  'which.group-goes-on': 'Sua partida terminou, e os outros ainda estão jogando: {{game}}',
  'which.other-turn': 'Agora também é a sua vez em outra partida: {{game}}',
  'which.left-alone': 'Você deixou isto aberto há algum tempo: {{game}}',
  'which.also': 'Em andamento aqui: {{game}}',
  'which.ask': '{{move}} não foi jogado. Onde você quer jogar?',
  'which.nowhere': '{{move}} não foi jogado, e nenhuma partida aqui o aceita agora.',
  'which.channel': 'A partida do canal',
  'which.new': 'Nova partida pública',
  'which.sent': '{{move}} vai para a partida que você escolheu.',
  'match.private': '{{game}} particular',
  'mine.lobby': 'Aguardando o início',
  'button.resume': 'Ver o tabuleiro',
  'button.close': 'Fechar',
  'button.private': 'Jogar em particular',
  'option.private': 'Jogar em uma mensagem que só você vê, à parte da partida do canal',
  'refuse.private-thread':
    'Uma partida particular não precisa de tópico. Tire `private` ou `thread`.',
  'refuse.private-with-member':
    'Só você veria uma partida particular. Tire `private` para jogar com um membro.',
  'refuse.busy-private':
    'Você já tem isto em andamento: {{game}}. Termine ou desista para começar outra.',
  'refuse.busy-offer': 'Você pode começar a sua própria partida à parte.',
  'practice.closed': 'Fechado.',
  'coach.refuse.hint-withheld':
    'Lições e treinos não têm dicas. Tente uma jogada: um erro é explicado e não custa pontos.',
};
