import type { codePractice as english } from '../en/code-practice.js';
import type { WithoutSingulars } from '../translation.js';

export const codePractice: WithoutSingulars<typeof english> = {
  'command.mastermind.puzzle': '주어진 줄에서 암호를 추리하는 레이팅 퍼즐을 나만 보이게 풀어요',
  'command.mastermind.learn': '핀 읽기부터 탐색까지, 나만 보이는 짧은 레슨이에요',
  'mastermind.practice.puzzle': '마스터마인드 퍼즐',
  'mastermind.practice.learn': '마스터마인드 배우기',
  'mastermind.practice.size':
    '구슬 {{pegs}}개, {{colours}}가지 색. 같은 색이 여러 번 나올 수 있어요.',

  'mastermind.ask.crack': '이 줄들에 맞는 암호는 하나뿐이에요. 한 번에 맞혀 보세요.',
  'mastermind.ask.fit': '암호일 수 있는 추측을 아무거나 해 보세요.',
  'mastermind.ask.score':
    '암호: {{pegs}} `{{code}}`. 검은 핀 {{black}}개, 흰 핀 {{white}}개가 나오는 추측을 해 보세요.',
  'mastermind.ask.rule-out': '없다고 밝혀진 색을 빼고 추측해 보세요.',
  'mastermind.ask.count': '암호의 구슬을 모두 맞혀 보세요. 순서는 상관없어요.',
  'mastermind.ask.place': '{{place}}번 자리에 맞는 색을 놓아 보세요. 나머지는 자유예요.',
  'mastermind.ask.narrow':
    '가능한 암호는 {{codes}}개예요. 어떤 핀이 나와도 {{most}}개 이하만 남는 첫 추측을 해 보세요.',
  'mastermind.ask.probe': '남은 암호: {{codes}}. 암호마다 핀이 다르게 나올 추측을 해 보세요.',

  'mastermind.practice.right': '`{{guess}}`, 맞았어요.',
  'mastermind.practice.example': '정답의 한 예: `{{guess}}`',
  'mastermind.practice.scored':
    '`{{guess}}` 추측은 검은 핀 {{black}}개, 흰 핀 {{white}}개를 받아요.',
  'mastermind.practice.leaves': '`{{guess}}` 추측은 최악의 경우 암호 {{left}}개를 남겨요.',
  'mastermind.practice.alike': '`{{guess}}` 추측은 다음 암호에서 모두 같은 핀을 받아요: {{codes}}.',
  'mastermind.practice.ruled-out': '제외된 색: {{colours}}.',
  'mastermind.practice.lucky': '암호를 맞히긴 했지만 운이었어요.',

  'mastermind.topic.pins': '핀 읽기',
  'mastermind.topic.repeats': '같은 색의 반복',
  'mastermind.topic.ruling-out': '색 제외하기',
  'mastermind.topic.counting': '색의 개수 세기',
  'mastermind.topic.places': '자리 확정하기',
  'mastermind.topic.checking': '모든 줄과 맞춰 보기',
  'mastermind.topic.first-guess': '첫 추측',
  'mastermind.topic.probes': '탐색',

  'mastermind.lesson.pins':
    '색과 자리가 모두 맞는 구슬은 **검은** 핀을, 색만 맞는 구슬은 **흰** 핀을 받아요. 어느 구슬이 받은 핀인지는 알려 주지 않아요.',
  'mastermind.lesson.repeats':
    '암호의 구슬 하나는 **핀을 최대 하나**만 주고, 검은 핀이 먼저예요. 암호에 빨강이 하나라면 빨강을 셋 놓아도 하나만 핀을 받아요.',
  'mastermind.lesson.ruling-out':
    '**핀이 없는** 줄의 색은 모두 제외돼요. 모든 구슬이 핀을 받았다면 그 밖의 색이 제외돼요. 이미 아는 구슬로 한 줄의 핀이 모두 설명되면, 그 줄의 나머지 색도 제외돼요.',
  'mastermind.lesson.counting':
    '검은 핀과 흰 핀을 더하면 **그 줄의 구슬 중 암호에 있는 개수**예요. 한 색으로 채운 줄은 그 색의 개수를 알려 줘요. 다른 줄에서는 이미 아는 구슬의 핀을 빼 보세요.',
  'mastermind.lesson.places':
    '자리는 **검은 핀**으로 알아내요. 검은 핀을 받을 수 있는 구슬이 하나뿐이면 그 구슬은 제자리예요. 한 자리만 바꿨는데 검은 핀이 늘거나 줄면 그 자리가 정해져요. 검은 핀이 없으면 그 줄의 어느 구슬도 제자리가 아니에요.',
  'mastermind.lesson.checking':
    '추측을 내기 전에 **그것이 암호라고 가정하고** 앞의 줄을 하나씩 채점해 보세요. 한 줄이라도 실제와 다른 핀이 나오면 그 추측은 암호일 수 없어요.',
  'mastermind.lesson.first-guess':
    '첫 추측의 목적은 **암호 후보를 고르게 나누는 것**이고, 한 색으로 채운 줄이 가장 나빠요. 여섯 색일 때는 두 쌍이 최악의 경우에 가장 적게 남기고, 한 쌍과 다른 두 색이 그다음이에요. 색이 더 많으면 한 번에 더 많은 색을 써 보세요.',
  'mastermind.lesson.probes':
    '남은 암호들이 서로 비슷하면 하나씩 시도하는 건 느려요. **탐색**은 암호일 수는 없지만 암호마다 다른 핀을 받으니, 다음 추측에서 반드시 맞혀요.',
};
