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
  'reason.forced_other':
    '{{mover}}의 둘 곳이 바닥나요. {{line}} 수순에서 {{squares}} 말고는 둘 수 없어요.',
  'reason.poisoned':
    '독이 든 수예요. `{{square}}` 돌까지 뒤집어서 {{opponent}}에게 `{{corner}}` 코너를 내줘요.',
  'reason.sacrifice':
    '코너 희생을 놓쳐요. {{wins}} 수순이면 `{{corner}}` 코너를 내주고 `{{square}}` 자리를 얻어요.',
  'reason.tempo-sacrifice':
    '코너 희생을 놓쳐요. `{{better}}`에 두면 `{{corner}}` 코너를 내주고 한 수를 벌어요.',
  'reason.misses-diagonal':
    '대각선을 장악해 {{opponent}}의 `{{corner}}` 코너 진입을 막는 `{{better}}` 자리를 놓쳐요.',
  'reason.gives-diagonal':
    '{{line}} 수순으로 `{{corner}}` 코너로 가는 대각선을 {{opponent}}에게 내줘요.',
  'reason.misses-wedge': '{{squares}} 사이에 끼워 넣는 `{{square}}` 자리를 놓쳐요.',
  'reason.gives-wedge':
    '{{line}} 수순으로 {{opponent}}에게 {{squares}} 사이의 `{{square}}` 끼워 넣기를 허용해요.',
  'reason.misses-stable': '{{edge}} 변에 굳힘돌 {{count}}개를 만드는 `{{square}}` 자리를 놓쳐요.',
  'reason.gives-stable':
    '{{line}} 수순으로 {{opponent}}에게 {{edge}} 변의 굳힘돌 {{count}}개를 내줘요.',
  'reason.misses-edge': '{{edge}} 변을 차지하는 `{{square}}` 자리를 놓쳐요.',
  'reason.gives-edge': '{{line}} 수순으로 {{opponent}}에게 {{edge}} 변을 내줘요.',
  'reason.gives-edge-tempo':
    '{{line}} 수순으로 {{opponent}}에게 {{edge}} 변과 한 수의 여유를 내줘요.',
  'reason.misses-edge-tempo':
    '{{edge}} 변을 차지하며 한 수를 버는 `{{square}}` 자리를 놓쳐요. {{opponent}}에게 새로 생기는 안전한 수가 없어요.',
  'reason.unbalanced':
    '{{edge}} 변이 불균형한 채로 남아 {{opponent}}에게 `{{square}}`에서 공격받을 수 있어요.',
  'reason.misses-attack':
    '{{edge}} 변의 불균형한 돌 다섯 개를 공격하는 `{{square}}` 자리를 놓쳐요.',
  'reason.misses-quiet': '안쪽 돌만 뒤집는 조용한 수 `{{better}}` 자리를 놓쳐요.',
  'reason.misses-tempo':
    '한 수를 벌 기회를 놓쳐요. `{{better}}`에 두면 {{opponent}}에게 안전한 수가 새로 생기지 않지만, 이 수는 {{region}} 자리를 열어 줘요.',
  'reason.gives-tempo':
    '{{opponent}}에게 조용한 수 `{{square}}` 자리를 내줘요. `{{better}}`에 두면 그 수는 없어요.',
  'reason.can-wait': '너무 이른 수예요. 최선의 진행은 이 수를 아껴 두고 `{{better}}`에 먼저 둬요.',
  'reason.urgent': '급소인 `{{better}}` 자리를 놓쳐요.',
  'reason.and': ', ',
  'reason.way': '수순: {{wins}}.',
  'reason.fate.taken': '이제 `{{better}}` 자리는 {{opponent}}의 차지예요.',
  'reason.fate.poisoned':
    '`{{played}}` 다음 `{{reply}}` 때문에 `{{better}}` 자리가 독이 든 수가 돼요.',
  'reason.fate.cut-off': '`{{played}}` 다음 `{{reply}}` 때문에 `{{better}}`에 둘 수 없게 돼요.',
  'reason.edge.top': '위쪽',
  'reason.edge.bottom': '아래쪽',
  'reason.edge.left': '왼쪽',
  'reason.edge.right': '오른쪽',
  'reason.none': '이후 최선의 진행: {{line}}.',
  'reason.key': '판 위의 숫자는 두는 순서, 노란색은 더 나은 수예요.',
  'reason.alt-better': '노란색으로 표시한 더 나은 수: {{squares}}.',
  'reason.alt-line': '번호 순서: {{squares}}.',
  'reason.alt-framed': '빨간 테두리: {{squares}}.',
  'reason.gives-access':
    '강력한 응수 `{{square}}` 자리를 허용해요. `{{better}}`에 두면 {{opponent}}의 그 수는 없어요.',
};
