import type { mastermindCoach as english } from '../en/mastermind-coach.js';
import type { Translation } from '../translation.js';

export const mastermindCoach: Translation<typeof english> = {
  'command.mastermind.hint': 'Receba uma dica em particular, um passo de cada vez',
  'command.mastermind.review': 'Veja a habilidade e a sorte de cada palpite',
  'coach.button.check-guess': 'Conferir último palpite',
  'coach.button.best-guess': 'Ver melhor palpite',
  'coach.mastermind.codes-left_one': 'Resta **{{count}} código** compatível com os marcadores.',
  'coach.mastermind.codes-left_other':
    'Restam **{{count}} códigos** compatíveis com os marcadores.',
  'coach.mastermind.consistent':
    'Seu último palpite era compatível com todas as linhas anteriores. Bom raciocínio.',
  'coach.mastermind.probe':
    'Seu último palpite não podia ser o código, mas foi um bom teste: não achei nenhum melhor.',
  'coach.mastermind.best': 'Nenhum palpite é melhor que {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'Pela minha estimativa, o melhor palpite é {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Tente {{pegs}} `{{guess}}`. Há códigos demais para testar todos, então este é o melhor palpite de uma amostra.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} código',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} códigos',
  'coach.mastermind.better': 'Melhor: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'A habilidade é 99 para o melhor palpite e 0 para uma rodada perdida. A sorte é 50 com marcadores medianos.',
  'coach.mastermind.key-estimate': 'Em um jogo deste tamanho, ambas são estimativas.',
  'coach.mastermind.key-sampled': 'Alguns palpites sugeridos são os melhores de uma amostra.',
  'coach.grade.best': 'Melhor palpite',
  'coach.grade.good': 'Bom palpite',
  'coach.grade.loose': 'Palpite fraco',
  'coach.grade.wasted': 'Palpite perdido',
  'coach.review.mastermind': 'Análise de Mastermind',
  'coach.mastermind.scores': 'Habilidade {{skill}} · Sorte {{luck}}',
  'coach.mastermind.cause.guesses':
    'O que mais pesou foi a escolha dos palpites: custou cerca de {{turns}} rodadas, sobretudo na linha {{number}}.',
  'coach.mastermind.cause.good-luck':
    'O que mais pesou foi a sorte: os marcadores pouparam cerca de {{turns}} rodadas.',
  'coach.mastermind.cause.bad-luck':
    'O que mais pesou foi o azar: os marcadores custaram cerca de {{turns}} rodadas.',
  'coach.grade.won': 'Decifrado',
  'coach.grade.probe': 'Bom teste',
  'coach.mastermind.odds': 'Venceu, com 1 chance em {{codes}}.',
  'coach.mastermind.better-on-average': 'Melhor em média: {{pegs}} `{{guess}}`',
  'coach.mastermind.settles.code':
    'É um teste: não pode ser o código, mas seus marcadores deixam só um.',
  'coach.mastermind.settles.place':
    'É um teste: não pode ser o código, mas define a posição {{place}} e deixa no máximo {{most}} códigos.',
  'coach.mastermind.settles.count':
    'É um teste: não pode ser o código, mas define quantas vezes o {{peg}} aparece e deixa no máximo {{most}} códigos.',
  'coach.mastermind.settles.nothing':
    'É um teste: não pode ser o código, mas seus marcadores distinguem {{groups}} grupos de códigos.',
  'coach.mastermind.certain': 'O código já era certo após a linha {{number}}.',
  'coach.mastermind.bots-line': 'Minha própria sequência: {{guesses}}',
  'coach.mastermind.alt': 'Os palpites, cada um com sua habilidade: {{rows}}.',
  'coach.button.deduction': 'Ver uma dedução',
  'coach.mastermind.proof': 'Por que só restava um código:',
  'coach.mastermind.sound': 'Todos os palpites foram sólidos.',
};
