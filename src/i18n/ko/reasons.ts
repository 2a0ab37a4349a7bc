import type { reasons as english } from '../en/reasons.js';
import type { WithoutSingulars } from '../translation.js';

export const reasons: WithoutSingulars<typeof english> = {
  'reason.wipe-out': '{{opponent}}에게 돌을 모두 빼앗겨요: {{line}}.',
  'reason.gives-corner': '{{line}} 수순으로 {{opponent}}에게 `{{corner}}` 코너를 내줘요.',
  'reason.misses-corner': '`{{corner}}` 코너를 차지할 기회를 놓쳐요.',
  'reason.forgoes-corner': '`{{corner}}` 코너를 얻는 수순을 놓쳐요: {{wins}}.',
  'reason.x-square': '`{{corner}}` 코너가 아직 비어 있는데 X 스퀘어에 너무 일찍 두는 수예요.',
  'reason.c-square': '`{{corner}}` 코너가 아직 비어 있는데 C 스퀘어에 너무 일찍 두는 수예요.',
  'reason.parity':
    '{{line}} 수순으로 {{region}} 구역의 마지막 수를 {{opponent}}에게 내줘요. `{{better}}`에 두면 {{mover}}의 차지예요.',
  'reason.miscount':
    '종반 계산이 틀렸어요. {{line}} 수순의 결과는 {{score}}, `{{better}}`에 두면 {{instead}}입니다.',
  'reason.wall': '벽을 허물어서 {{opponent}}의 둘 곳이 {{instead}}곳이 아닌 {{count}}곳이 돼요.',
  'reason.replies': '{{opponent}}의 둘 곳이 {{instead}}곳이 아닌 {{count}}곳이 돼요.',
  'reason.few-moves_other':
    '{{mover}}의 둘 곳이 모자라게 돼요. {{line}} 수순 뒤에는 {{instead}}곳이 아닌 {{count}}곳만 남아요.',
  'reason.frontier':
    '돌이 너무 많이 드러나요. {{line}} 수순 뒤에는 빈칸에 닿은 {{mover}}의 돌이 {{instead}}개가 아닌 {{count}}개예요.',
  'reason.none': '이후 최선의 진행: {{line}}.',
  'reason.key': '판 위의 숫자는 두는 순서, 노란색은 더 나은 수예요.',
  'reason.alt-line': '번호 순서: {{squares}}.',
  'reason.alt-framed': '빨간 테두리: {{squares}}.',
};
