import type { mastermind as english } from '../en/mastermind.js';
import type { WithoutSingulars } from '../translation.js';

export const mastermind: WithoutSingulars<typeof english> = {
  'command.mastermind': '색 구슬로 된 비밀 암호를 맞혀요',
  'command.mastermind.guess': '암호를 추측해요. 진행 중인 게임이 없으면 새로 시작해요',
  'command.mastermind.guess.code':
    '구슬 (예: rrgg): r 빨강, g 초록, y 노랑, b 파랑, w 하양, d 검정',
  'command.mastermind.start': '마스터마인드 게임을 시작해요',
  'command.mastermind.start.pegs': '암호의 구슬 수 (기본: 4)',
  'command.mastermind.start.colours': '고를 수 있는 색의 수 (기본: 6)',
  'command.mastermind.start.guesses': '추측할 수 있는 횟수 (기본: 10)',
  'command.mastermind.start.repeats': '같은 색이 여러 번 나올 수 있는지 (기본: 예)',
  'command.mastermind.start.solo': '나만 추측할 수 있어요',
  'command.mastermind.board': '마스터마인드 게임판을 채널 맨 아래로 가져와요',
  'command.mastermind.resign': '포기하고 암호를 봐요',

  'peg.r': '빨강',
  'peg.g': '초록',
  'peg.y': '노랑',
  'peg.b': '파랑',
  'peg.w': '하양',
  'peg.d': '검정',
  'peg.o': '주황',
  'peg.p': '보라',
  'peg.c': '하늘',
  'peg.m': '자홍',

  'mastermind.title-daily': '오늘의 마스터마인드',
  'mastermind.intro': '구슬 {{pegs}}개로 된 암호를 맞혀 보세요. 같은 색이 여러 번 나올 수 있어요.',
  'mastermind.intro-no-repeats':
    '구슬 {{pegs}}개로 된 암호를 맞혀 보세요. 같은 색은 두 번 나오지 않아요.',
  'mastermind.pin-key':
    '검은 동그라미 핀: 색과 자리 모두 맞음. 흰 마름모 핀: 색만 맞고 자리는 틀림.',
  'mastermind.set-by': '{{setter}} 님이 낸 암호예요.',
  'mastermind.row': '`{{guess}}` 검은 핀 {{black}}, 흰 핀 {{white}}',
  'mastermind.left_other': '**남은 기회 {{count}}번**',
  'mastermind.open-to-all': '누구나 추측할 수 있어요',
  'mastermind.guesser': '{{player}} 차례',
  'mastermind.computer-guessing': '컴퓨터가 추측하는 중…',
  'mastermind.button.play': '{{guess}} 추측하기',
  'mastermind.button.guess': '추측하기',

  'mastermind.final.cracked_other': '최종 결과: {{count}}번 만에 성공',
  'mastermind.final.uncracked': '최종 결과: 암호를 풀지 못함',
  'mastermind.final.code': '정답: `{{code}}`',
  'mastermind.final.cracked-by': '맞힌 플레이어: {{player}}',
  'mastermind.final.out-of-guesses': '기회 {{count}}번을 모두 썼어요.',
  'mastermind.final.given-up': '게임을 포기했어요.',

  'mastermind.alt': '마스터마인드 게임판. 기회 {{guesses}}번 중 {{used}}번 사용.',
  'mastermind.alt.row': '{{guess}}: 검은 핀 {{black}}, 흰 핀 {{white}}.',
  'mastermind.alt.covered': '암호는 가려져 있어요.',
  'mastermind.alt.open': '정답: {{code}}.',

  'mastermind.pad.title': '내 추측',
  'mastermind.pad.delete': '지우기',
  'mastermind.pad.submit': '제출',

  'mastermind.refuse.unknown-colour':
    '{{text}}: 이 게임에 없는 색이라 기회는 쓰지 않았어요. 쓸 수 있는 색:\n{{colours}}',
  'mastermind.refuse.wrong-length':
    '암호는 구슬 {{pegs}}개인데 {{length}}개를 입력하셔서 기회는 쓰지 않았어요. 쓸 수 있는 색:\n{{colours}}',
  'mastermind.refuse.repeated-colour':
    '이 게임에서는 같은 색을 반복할 수 없는데 {{colour}} 구슬이 두 번 이상 있어요. 기회는 쓰지 않았어요.',
  'mastermind.refuse.already-guessed':
    '{{row}}번째 줄에서 이미 나온 추측이라 기회는 쓰지 않았어요. 다른 조합을 시도해 보세요.',
  'mastermind.refuse.setter': '직접 낸 암호는 추측할 수 없어요.',
  'mastermind.refuse.out-of-range': '`{{setting}}` 값은 {{min}}부터 {{max}}까지만 쓸 수 있어요.',
  'mastermind.refuse.too-few-colours':
    '중복 없이 구슬 {{pegs}}개를 쓰려면 색이 {{pegs}}가지 이상 필요해요. 색을 늘리거나 중복을 허용해 주세요.',
  'mastermind.pad.last': '이전 추측',
  'mastermind.pad.type': '입력',
  'mastermind.pad.shared':
    '-# {{channel}}에서 함께 하는 게임이에요. 제출한 추측은 모두에게 보여요.',
  'mastermind.pad.short_other': '구슬을 {{count}}개 더 골라 주세요. 기회는 줄지 않았어요.',
};
