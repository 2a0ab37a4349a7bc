import type { race as english } from '../en/race.js';
import type { Translation } from '../translation.js';

export const race: Translation<typeof english> = {
  'command.mastermind.race':
    'Dispute com outros quem decifra o mesmo código, cada um em particular',
  'command.mastermind.race.time': 'Minutos de corrida (padrão: 10)',

  'race.title': 'Corrida de Mastermind',
  'race.terms':
    'Todos recebem o mesmo código em particular, com {{guesses}} palpites e {{duration}}. Vence quem usar menos palpites; no empate, o menor tempo.',
  'race.running':
    'A corrida começou, e termina {{time}}. Dê seus palpites no seu tabuleiro particular.',
  'race.key': 'Palpites usados, e os marcadores do último: {{key}}',
  'race.board': 'Meu tabuleiro',
  'race.cracked_one': '{{count}} palpite, {{duration}}',
  'race.cracked_other': '{{count}} palpites, {{duration}}',
  'race.unfinished': 'não terminou',
  'race.out-of-guesses': 'sem palpites',
  'race.out': 'fora da corrida',
  'race.final': 'Placar final: corrida de Mastermind',
  'race.winner': '🏆 {{player}} vence.',
  'race.no-winner': 'Ninguém decifrou o código.',
  'race.no-rows': 'Há linhas demais para mostrar aqui. As suas estão em Análise.',
  'race.see-results':
    'A mensagem da corrida mostra o código e a classificação quando ela terminar.',
  'race.joined': 'Você entrou na próxima corrida: {{link}}',

  'race.refuse.not-racing': 'Você não tem tabuleiro nesta corrida. Pode entrar na próxima.',
  'race.refuse.dm':
    'Uma corrida precisa de pelo menos dois jogadores. Comece-a em um canal que outros possam ver.',
  'race.refuse.too-long':
    'Aqui só consigo manter a mensagem de uma corrida atualizada por {{most}} minutos. Não use `time`.',
};
