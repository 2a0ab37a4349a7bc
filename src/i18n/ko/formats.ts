import type { formats as english } from '../en/formats.js';
import type { WithoutSingulars } from '../translation.js';

export const formats: WithoutSingulars<typeof english> = {
  'command.othello.review.find': '대국자 이름, 초반 수순, 33-31 같은 점수로 대국을 찾아요',
  'coach.pick.matching': '{{text}}에 맞는 대국: **{{number}}**개.',
  'coach.pick.find':
    '목록을 좁히려면 `find` 옵션에 대국자 이름, 초반 수순, `33-31` 같은 점수를 넣어 보세요.',
  'coach.file.bare-link':
    '이 링크에는 수순이 없고, 저는 링크를 열지 않아요. 기보를 붙여 넣거나 파일로 첨부해 주세요.',
  'coach.file.broken-json':
    'JSON이 손상됐거나 Othello Quest 또는 Egaroucid의 기보가 아니에요. 다시 저장해 주세요.',
  'coach.file.broken-wthor':
    'WTHOR 파일이 잘렸거나 8×8 판의 기보가 아니에요. 온전한 `.wtb` 파일을 보내 주세요.',
  'coach.file.too-deep':
    '기보라기에는 괄호가 너무 깊게 중첩돼 있어요. 다시 저장하거나 기보를 붙여 넣어 주세요.',
  'coach.fault-without-line': '제{{game}}국의 **{{move}}수째**에서 멈췄어요. {{reason}}',
  'coach.fault.misnumbered': '{{text}} 번호는 표의 열에 맞춰 정확히 한 칸에만 있어야 해요.',
  'coach.fault.too-deep': '{{text}} 부분에서 변화도가 너무 깊게 중첩돼 있어요.',
  'coach.pick.unfitting':
    '그 대국은 {{text}} 조건에 맞지 않아요. 그래도 복기하려면 `find` 옵션을 빼 주세요.',
  'client.twice': '“{{name}}” 옵션이 두 번 입력됐어요.',
};
