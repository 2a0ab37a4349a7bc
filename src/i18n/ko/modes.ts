import type { modes as english } from '../en/modes.js';
import type { WithoutSingulars } from '../translation.js';

export const modes: WithoutSingulars<typeof english> = {
  'option.hard': '모든 추측이 지금까지의 핀과 맞아야 해요',
  'hard.rule': '하드 모드: 모든 추측이 지금까지의 핀과 맞아야 해요.',
  'hard.refuse':
    '**{{number}}번째 줄**({{row}})의 결과와 어긋나요. 그게 정답이라면 그 줄은 검은 핀 {{black}}개, 흰 핀 {{white}}개였을 거예요. 하드 모드에서는 추측이 지금까지의 핀과 모두 맞아야 해요. 기회는 쓰지 않았어요.',
  'hard.review': '각 추측은 하드 모드에서 허용되는 추측과만 비교해요.',

  'option.digits': '숫자 야구처럼 구슬을 숫자로 보여요',
  'digits.intro': '숫자 {{pegs}}개로 된 암호를 맞혀 보세요. 같은 숫자가 여러 번 나올 수 있어요.',
  'digits.intro-no-repeats':
    '숫자 {{pegs}}개로 된 암호를 맞혀 보세요. 같은 숫자는 두 번 나오지 않아요.',
  'digits.pin-key':
    '검은 동그라미 핀: 숫자와 자리 모두 맞음. 흰 마름모 핀: 숫자만 맞고 자리는 틀림.',
  'digits.refuse.unknown-colour':
    '{{text}}: 이 게임에 없는 숫자라 기회는 쓰지 않았어요. 쓸 수 있는 숫자:\n{{colours}}',
  'digits.refuse.wrong-length':
    '암호는 숫자 {{pegs}}개인데 {{length}}개를 입력하셔서 기회는 쓰지 않았어요. 쓸 수 있는 숫자:\n{{colours}}',
  'digits.refuse.repeated-colour':
    '이 게임에서는 같은 숫자를 반복할 수 없는데 {{colour}} 숫자가 두 번 이상 있어요. 기회는 쓰지 않았어요.',
};
