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
  'coach.mastermind.contradiction':
    'Seu último palpite contradisse a **linha {{number}}** ({{row}}). Se ele fosse o código, essa linha mostraria {{black}} em preto, {{white}} em branco.',
  'coach.mastermind.best': 'Nenhum palpite é melhor que {{pegs}} `{{guess}}`.',
  'coach.mastermind.estimated': 'Pela minha estimativa, o melhor palpite é {{pegs}} `{{guess}}`.',
  'coach.mastermind.sampled':
    'Tente {{pegs}} `{{guess}}`. Há códigos demais para testar todos, então este é o melhor palpite de uma amostra.',
  'coach.mastermind.totals': 'Bons palpites: **{{good}} de {{total}}**.',
  'coach.mastermind.narrowed_one': '{{before}} → {{count}} código',
  'coach.mastermind.narrowed_other': '{{before}} → {{count}} códigos',
  'coach.mastermind.figures': 'Habilidade: {{lost}} de perda · Sorte: {{luck}}',
  'coach.mastermind.better': 'Melhor: {{pegs}} `{{guess}}`',
  'coach.mastermind.key':
    'A habilidade mostra quantos palpites foram perdidos em média, em relação ao melhor, então 0 é perfeito. A sorte mostra quantos os marcadores pouparam.',
  'coach.mastermind.key-estimate': '≈ indica uma estimativa.',
  'coach.mastermind.key-sampled': 'Alguns palpites sugeridos são os melhores de uma amostra.',
  'coach.mastermind.shortened':
    'Para mostrar também os números de cada palpite, preciso da permissão Inserir links aqui.',
  'coach.grade.best': 'Melhor palpite',
  'coach.grade.good': 'Bom palpite',
  'coach.grade.loose': 'Palpite fraco',
  'coach.grade.wasted': 'Palpite perdido',
  'coach.fortune.lucky': 'Sorte nos marcadores.',
  'coach.fortune.unlucky': 'Azar nos marcadores.',
  'coach.fortune.even': 'A sorte pesou pouco.',
  'coach.review.mastermind': 'Análise de Mastermind',
};
