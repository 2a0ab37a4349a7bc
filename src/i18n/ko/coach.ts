import type { coach as english } from '../en/coach.js';
import type { WithoutSingulars } from '../translation.js';

export const coach: WithoutSingulars<typeof english> = {
  'command.mastermind.challenge': '멤버나 봇이 풀 비밀 암호를 내요',
  'command.mastermind.challenge.opponent': '내 암호를 풀 상대',
  'command.othello.hint': '둘 수 있는 수마다의 평가치를 나만 봐요',
  'command.othello.review': '승부가 어디서 갈렸는지 복기해요',
  'command.othello.review.transcript': '다른 곳에서 둔 기보 (예: f5d6c3)',
  'command.othello.review.file': '텍스트, PGN, SGF, GGF, JSON, WTHOR 형식의 기보 (최대 2 MB)',
  'command.othello.review.game': '대국이 여러 개일 때 복기할 대국',
  'command.othello.replay': '대국을 애니메이션으로 다시 봐요',
  'command.othello.export': '복사할 수 있는 기보와 GGF 파일을 받아요',

  'coach.button.review': '복기',
  'coach.button.replay': '다시 보기',
  'coach.button.export': '내보내기',
  'coach.button.steps': '한 수씩 보기',
  'coach.button.move': '{{number}}수째',
  'coach.button.first': '처음',
  'coach.button.back': '이전',
  'coach.button.next': '다음',
  'coach.button.last': '끝',
  'coach.button.mistake': '다음 실수',
  'coach.button.again': '다시 시도',

  'coach.hint.title': '힌트',
  'coach.hint.why-not': '{{move}}의 문제점은? {{reason}}',
  'coach.hint.key-exact': '숫자는 양쪽이 최선으로 둘 때 내가 최종적으로 앞서는 정확한 돌 수예요.',
  'coach.hint.key-estimate': '숫자는 내가 최종적으로 앞서는 돌 수의 추정치예요.',
  'coach.assisted': '이 게임은 이제 도움받은 게임으로 표시돼요.',

  'coach.challenge.title': '비밀 암호 내기',
  'coach.challenge.label': '구슬 4개로 된 암호',
  'coach.challenge.wrong-length':
    '암호는 구슬 {{pegs}}개인데 {{length}}개를 입력하셔서 게임을 시작하지 않았어요. 쓸 수 있는 색: {{colours}}.',
  'coach.challenge.unknown-colour':
    '색이 아닌 부분이 있어서 게임을 시작하지 않았어요. {{colours}} 중에서 구슬 {{pegs}}개를 골라 주세요.',

  'coach.othello.best': '최선의 수: **`{{square}}`** ({{value}}).',
  'coach.othello.value': '{{square}} {{value}}',
  'coach.othello.values': '평가치: {{values}}.',

  'coach.verdict.title': '{{number}}수째: {{colour}} {{square}}',
  'coach.verdict.forced': '둘 수 있는 유일한 수였어요.',
  'coach.verdict.best': '최선의 수였어요({{value}}).',
  'coach.verdict.set': '대국 전에 정해진 수라서 평가하지 않아요.',
  'coach.verdict.close':
    '`{{played}}`({{playedValue}}) 수는 `{{square}}`({{value}}) 수와 차이가 작아서 실수라고 하기 어려워요.',
  'coach.verdict.lost-lead': '이 수로 **우세를 잃었어요**.',
  'coach.verdict.key-exact':
    '숫자는 양쪽이 최선으로 둘 때 {{colour}} 기준의 정확한 최종 돌 차이예요.',
  'coach.verdict.key-estimate': '숫자는 {{colour}} 기준 최종 돌 차이의 추정치예요.',
  'coach.verdict.lost-exactly_other': '돌이 정확히 **{{count}}개** 손해예요.',
  'coach.verdict.lost-about_other': '돌 약 **{{count}}개** 손해로 추정돼요.',
  'coach.verdict.better':
    '`{{played}}`({{playedValue}})보다 **`{{square}}`**({{value}}) 쪽이 나았어요.',

  'coach.review.othello': '오델로 복기',
  'coach.review.of-running': '아직 진행 중인 게임 {{link}}',
  'coach.review.of-finished': '{{time}} 끝난 게임 {{link}}',
  'coach.review.of-import': '보내 주신 대국',
  'coach.review.progress': '복기하는 중: {{total}}수 중 {{done}}수…',
  'coach.review.average': '{{side}}: 한 수당 평균 돌 **{{loss}}**개 손해',
  'coach.review.lost-exactly_other':
    '**{{number}}수째**: {{colour}}의 `{{square}}`, 돌 {{count}}개 손해. `{{better}}` 쪽이 나았어요.',
  'coach.review.lost-about_other':
    '**{{number}}수째**: {{colour}}의 `{{square}}`, 돌 약 {{count}}개 손해. `{{better}}` 쪽이 나았어요.',
  'coach.review.score': '최종 점수: **{{score}}**',
  'coach.review.score-so-far': '{{number}}수째까지의 점수: **{{score}}**',
  'coach.review.costly': '손해가 가장 컸던 실수:',
  'coach.review.costly-side': '{{colour}}의 손해가 가장 컸던 곳:',
  'coach.review.flawless': '실수를 찾지 못했어요.',
  'coach.review.flawless-side': '{{colour}}의 실수는 찾지 못했어요.',
  'coach.review.lost-lead':
    '**{{number}}수째**: {{colour}}의 `{{square}}` 수로 우세를 잃었어요({{from}} → {{to}}). `{{better}}` 쪽이 나았어요.',
  'coach.review.turning':
    '승부처는 **{{number}}수째**였어요. `{{square}}` 수로 {{colour}}의 형세가 바뀌었어요({{from}} → {{to}}).',
  'coach.review.graph-key': '선 위쪽은 흑 우세, 아래쪽은 백 우세예요.',
  'coach.review.leads': '흑 기준 돌 차이: {{leads}}.',
  'coach.review.lead': '{{move}}수째 뒤 {{value}}',
  'coach.review.exact-from': '{{number}}수째부터는 정확한 값이고, 그 전은 추정치예요.',
  'coach.review.all-estimates': '따로 표시가 없으면 모두 추정치예요.',

  'coach.replay.title': '오델로 다시 보기',
  'coach.replay.alt': '대국 {{transcript}}의 애니메이션.',
  'coach.export.live': '지금까지의 기보:',
  'coach.export.finished': '전체 기보:',
  'coach.export.ggf': 'GGF 파일은 대부분의 오델로 프로그램에서 열 수 있어요.',
  'coach.export.no-attach': 'GGF 파일도 보내려면 제게 파일 첨부 권한이 필요해요.',
  'coach.export.member': 'Discord 사용자 {{id}}',

  'coach.pick.found': '**대국 {{count}}개**를 찾았어요.',
  'coach.pick.unreadable_other': '그중 {{count}}개는 읽을 수 없어요. 첫 번째 문제는 이래요:',
  'coach.pick.more':
    '목록에는 처음 {{listed}}개만 있어요. 다른 대국은 `game` 옵션에 번호를 넣어 명령어를 다시 보내 주세요.',
  'coach.pick.choose': '복기할 대국 선택',
  'coach.pick.game': '제{{number}}국',
  'coach.pick.unfinished': '미완료',

  'coach.file.too-large':
    '파일이 2 MB를 넘어요. 대국 수가 더 적은 파일을 보내거나 기보를 붙여 넣어 주세요.',
  'coach.file.elsewhere': 'Discord에 업로드한 파일만 열 수 있어요. 다시 첨부해 주세요.',
  'coach.file.failed': '파일을 내려받지 못했어요. 다시 시도하거나 기보를 붙여 넣어 주세요.',
  'coach.file.binary':
    '텍스트 파일도 WTHOR 파일도 아니에요. 텍스트, PGN, SGF, GGF 형식으로 저장해 주세요.',
  'coach.file.empty': '내용이 비어 있어요. 기보는 `f5d6c3` 같은 형식이에요.',
  'coach.file.no-game': '오델로 수순을 찾지 못했어요. 기보는 `f5d6c3` 같은 형식이에요.',

  'coach.fault': '제{{game}}국의 **{{move}}수째**({{line}}번째 줄)에서 멈췄어요. {{reason}}',
  'coach.fault.occupied': '{{text}}에는 둘 수 없어요. 이미 돌이 있어요.',
  'coach.fault.flips-nothing': '{{text}}에는 둘 수 없어요. 뒤집히는 돌이 없어요.',
  'coach.fault.game-over': '{{text}}: 이미 대국이 끝난 뒤라 둘 수 없어요.',
  'coach.fault.needless-pass': '{{text}}: 둘 곳이 있어서 패스할 수 없어요.',
  'coach.fault.wrong-colour': '{{text}}: 상대 차례라서 둘 수 없어요.',
  'coach.fault.unreadable': '{{text}}: a1부터 h8까지의 칸도, 패스도, 이 수의 번호도 아니에요.',
  'coach.fault.other-start':
    '{{text}}: 시작 국면이 아니에요. 가운데가 채워진 64칸과 둘 차례가 있어야 해요.',
  'coach.fault.other-game': '{{text}}: 일반 오델로가 아니에요.',
  'coach.fault.broken-record': '기보가 {{text}} 부분에서 손상됐거나 잘렸어요.',

  'coach.refuse.at-work': '앞서 요청하신 것을 아직 처리하고 있어요. 끝나면 다시 요청해 주세요.',
  'coach.refuse.used-up':
    '분석을 많이 하셨네요. 다른 분들도 쓸 수 있게 {{duration}} 후에 다시 요청해 주세요.',
  'coach.refuse.hint-duel': '멤버끼리의 대국에는 힌트가 없어요. 끝난 뒤에 복기할 수 있어요.',
  'coach.refuse.review-duel':
    '멤버끼리의 대국은 끝난 뒤에 복기할 수 있어요. 이전 대국은 그 게임판에서 복기 버튼을 눌러 주세요.',
  'coach.refuse.hint-private': '여기서 하는 비공개 게임은 모두에게 공평하도록 힌트가 없어요.',
  'coach.refuse.hint-bystander':
    '힌트를 쓰면 이 게임이 참가자의 기록에서 빠지기 때문에 참가자만 요청할 수 있어요. 먼저 추측으로 참여해 주세요.',
  'coach.refuse.review-private':
    '여기서 하는 비공개 게임은 끝난 뒤에 복기할 수 있어요. 이전 게임은 그 게임판에서 복기 버튼을 눌러 주세요.',
  'coach.refuse.own-duel':
    '지금 멤버와 두고 있는 대국과 같거나 가까운 국면이에요. 대국이 더 진행되거나 끝난 뒤에 다시 요청해 주세요.',
  'coach.refuse.own-private':
    '지금 풀고 있는 문제와 같거나 가까운 국면이에요. 그 문제에는 힌트가 없으니 끝난 뒤에 다시 요청해 주세요.',
  'coach.refuse.no-game':
    '여기서는 아직 끝난 {{game}} 게임이 없어요. {{start}} 명령어로 시작해 보세요.',
  'coach.refuse.no-moves': '한 수도 두지 않은 게임이라 보여 드릴 것이 없어요.',
  'coach.refuse.no-attach':
    '다시 보기는 이미지라서 제게 **파일 첨부** 권한이 필요해요. 관리자에게 요청해 주세요.',
  'coach.refuse.one-source': '`transcript`, `file` 중 하나만 주시면 복기해 드릴게요.',
  'coach.refuse.no-such-game_other': '대국이 {{count}}개뿐이에요. `game` 값을 더 작게 해 주세요.',
  'coach.refuse.own-closed':
    '닫아 둔 문제와 같거나 가까운 국면이에요. 그 문제는 다시 나오니 문제 하나에 답한 뒤에 다시 요청해 주세요.',
  'coach.refuse.relay':
    '그 수는 두지 않았어요. 힌트가 없는 다른 대국의 국면에서 컴퓨터가 응수하게 되기 때문이에요. 다른 수를 고르거나 그 대국이 진행된 뒤에 두세요.',
  'coach.refuse.record-private': '이 대국은 끝난 뒤에 내보내거나 다시 볼 수 있어요.',
  'coach.refuse.review-early':
    '다른 사람들이 아직 이 레이스를 하고 있어요. 레이스가 끝난 뒤에 복기할 수 있어요.',
};
