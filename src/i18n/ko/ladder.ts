import type { ladder as english } from '../en/ladder.js';
import type { WithoutSingulars } from '../translation.js';

export const ladder: WithoutSingulars<typeof english> = {
  'option.strength': '컴퓨터의 기력 (1부터 20까지)',
  'refuse.level-with-strength':
    '`level`, `strength` 모두 컴퓨터의 실력을 정하는 옵션이에요. 하나만 써 주세요.',
  'refuse.strength-with-member':
    '`strength` 옵션은 컴퓨터와 둘 때만 써요. 멤버와 두려면 빼 주세요.',
  'strength.chosen': '기력 {{strength}}',
  'strength.auto': '자동, 기력 {{strength}}',
  'strength.up': '{{player}} 님이 **기력 {{strength}}** 단계로 올라갔어요.',
  'strength.down': '{{player}} 님이 **기력 {{strength}}** 단계로 내려갔어요.',
  'strength.same': '{{player}} 님은 **기력 {{strength}}** 그대로예요.',
  'button.easier': '더 쉽게',
  'button.harder': '더 어렵게',
  'stats.strength': '현재 **기력 {{strength}}** (최고 단계 {{most}})',
  'stats.chosen-strengths': '지정한 기력 상대: {{tally}}',
  'stats.alt.strength': '{{game}} 기력 그래프, {{from}}에서 {{to}}까지.',
  'result.because.custom': '기본 배치에서 시작하지 않음',

  'command.othello.start.from': '오프닝 이름, 기보 또는 국면에서 시작해요 (레이팅 미반영)',
  'command.othello.start.handicap': '처음부터 갖고 시작할 코너 수 (레이팅 미반영)',
  'from.chosen': '지정한 국면에서 시작해 레이팅 미반영',
  'from.handicap_other': '핸디캡: {{colour}}에게 코너 {{count}}개, 레이팅 미반영',
  'from.export': '첫 줄은 시작 국면이에요. 두 줄을 함께 복사해 주세요.',
  'from.refuse.one-start':
    '`opening`, `from`, `handicap` 모두 시작 국면을 정하는 옵션이에요. 하나만 써 주세요.',
  'from.refuse.unknown':
    '{{text}}: 제가 아는 오프닝도, `f5d6c3` 같은 기보도, 국면(`X`, `O`, `-` 64개와 둘 차례)도 아니에요.',
  'from.refuse.several-games':
    '{{text}}에는 대국이 여러 개 들어 있어요. 한 판의 수순만 입력해 주세요.',
  'from.refuse.finished':
    '{{text}}에서는 양쪽 모두 둘 곳이 없어 이미 대국이 끝났어요. 더 앞의 국면에서 시작해 주세요.',
  'from.refuse.no-side':
    '{{text}}에는 누구 차례인지가 없어요. 64칸 뒤에 흑이면 `X`, 백이면 `O` 문자를 붙여 주세요.',
  'from.refuse.squares':
    '국면은 a1부터 h8까지의 64칸과 둘 차례로 이루어져요. 입력한 것은 {{squares}}칸이에요.',
  'from.refuse.empty-centre':
    '나올 수 없는 국면이에요. `{{square}}` 칸이 비어 있는데, 가운데 네 칸은 비는 일이 없어요.',
  'from.refuse.stray-disc':
    '나올 수 없는 국면이에요. `{{square}}`의 돌이 가운데와 떨어져 있어서 어떤 수로도 놓일 수 없어요.',
};
