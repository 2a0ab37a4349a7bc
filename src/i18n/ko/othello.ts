import type { othello as english } from '../en/othello.js';
import type { WithoutSingulars } from '../translation.js';

export const othello: WithoutSingulars<typeof english> = {
  'command.othello': '친구나 컴퓨터를 상대로 돌을 감싸 뒤집어요',
  'command.othello.move': '돌을 둬요. 진행 중인 게임이 없으면 컴퓨터와 새로 시작해요',
  'command.othello.move.square': '둘 칸 (예: d3)',
  'command.othello.start': '멤버나 컴퓨터와 오델로 대국을 시작해요',
  'command.othello.start.opening': '무작위로 고른 대등한 국면에서 시작해요',
  'command.othello.board': '오델로 판을 채널 맨 아래로 가져와요',
  'command.othello.resign': '대국을 기권해요',

  'othello.black': '흑',
  'othello.white': '백',
  'othello.title-daily': '오늘의 오델로',
  'othello.score': '흑 {{black}} – {{white}} 백',
  'othello.to-move': '**{{colour}} 차례예요.**',
  'othello.member-to-move': '**{{colour}} 차례:** {{player}}',
  'othello.thinking': '**{{colour}} 생각 중…**',
  'othello.last-move': '{{colour}}의 수: `{{square}}`.',
  'othello.named-opening': '오프닝: {{name}}',
  'othello.opening-names': 'english',
  'othello.text-key': '`X` 흑, `O` 백, `*` 둘 수 있는 곳',
  'othello.no-move-yet': '아직 둔 수가 없어요.',
  'othello.button.squares': '칸 목록',
  'othello.spoken.move': '{{colour}}의 수: {{square}}. 뒤집은 돌: {{squares}}.',
  'othello.spoken.score': '점수: 흑 {{black}}, 백 {{white}}.',
  'othello.legal-moves': '둘 수 있는 곳: {{moves}}',
  'othello.choose': '{{first}}부터 {{last}}까지에서 두기',

  'othello.skip.title': '{{colour}} 패스',
  'othello.skip.now': '{{colour}}에게 둘 곳이 없어서 다시 {{other}} 차례예요.',
  'othello.skip.earlier': '{{colour}}에게 둘 곳이 없어서 {{other}} 쪽이 {{moves}}에 뒀어요.',

  'othello.final.win': '최종 결과: {{colour}} 승리',
  'othello.final.draw': '최종 결과: 무승부',
  'othello.final.no-result': '최종 결과: 승패 없음',
  'othello.final.official': '공식 점수 {{black}}–{{white}} (빈칸은 승자의 몫이에요)',
  'othello.final.official-reason': '양쪽 모두 둘 곳이 없어요.',

  'othello.alt': '오델로 판. 흑 {{black}}개: {{blackSquares}}. 백 {{white}}개: {{whiteSquares}}.',
  'othello.alt.none': '없음',
  'othello.alt.last': '마지막 수: {{square}}.',
  'othello.alt.flipped': '뒤집은 돌: {{squares}}.',
  'othello.alt.legal': '{{colour}} 차례, 둘 수 있는 곳: {{moves}}.',

  'othello.opening': '무작위로 고른 대등한 국면에서 시작',

  'othello.refuse.not-a-square':
    '{{text}}: 칸 이름이 아니에요. a부터 h까지의 글자와 1부터 8까지의 숫자를 입력해 주세요.',
  'othello.refuse.occupied': '{{text}}에는 이미 돌이 있어요.',
  'othello.refuse.flips-nothing':
    '{{text}}에 두면 뒤집히는 돌이 없어요. 상대 돌을 일직선으로 감싸는 곳에 둬야 해요.',
  'othello.refuse.no-game': '여기서 진행 중인 대국이 없어서 이 수가 첫 수가 돼요.',
  'othello.final.official-draw': '공식 점수 {{black}}–{{white}} (빈칸은 반씩 나눠요)',
  'opening.Perpendicular': '수직',
  'opening.Parallel': '평행',
  'opening.Diagonal': '대각',
  'opening.X-square': 'X칸',
  'opening.variation': '{{name}} 변화',
  'opening.continuation': '후속 수순',
  'opening.alternative': '다른 수순',
  'opening.mainline': '{{name}} 주요 수순',
};
