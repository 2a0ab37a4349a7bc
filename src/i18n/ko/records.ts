import type { records as english } from '../en/records.js';
import type { WithoutSingulars } from '../translation.js';

export const records: WithoutSingulars<typeof english> = {
  'command.mastermind.daily': '오늘의 암호를 비공개로 풀어요',
  'command.othello.daily': '오늘의 종반 문제를 비공개로 풀어요',
  'command.games.stats': '이 서버에서의 레이팅, 전적, 연속 기록',
  'command.games.stats.player': '누구의 통계를 볼지 (기본: 나)',
  'command.games.leaderboard': '이 서버의 상위 플레이어',
  'command.games.leaderboard.game': '순위를 볼 게임',
  'command.games.forget': '저장된 내 데이터를 모두 지워요',

  'result.rating': '{{player}} {{before}} → **{{after}}** ({{change}})',
  'result.unrated': '레이팅 미반영: {{reason}}',
  'result.uncounted': '기록 미반영: {{reason}}',
  'result.because.assisted': '힌트를 사용함',
  'result.because.undone': '수를 무름',
  'result.because.too-short': '양쪽이 모두 두기 전에 끝남',

  'daily.task': '이기는 수는 단 하나예요. 그 수를 찾고, 완벽한 수비를 상대로 끝까지 지켜 내세요.',
  'daily.move-found': '유일하게 이기는 수를 찾았어요: `{{square}}`.',
  'daily.move-missed': '유일하게 이기는 수: `{{square}}`.',
  'daily.solved': '성공',
  'daily.unsolved': '실패',
  'daily.streak_other': '{{count}}일 연속',
  'daily.next': '다음 문제: {{time}}',
  'daily.one-attempt': '도전은 하루에 한 번이고, 오늘은 이미 하셨어요. 결과는 이랬어요.',
  'daily.share': '공유',
  'daily.shared': '공유함',
  'daily.share.key': '🟩 맞는 자리 · 🔶 틀린 자리',
  'daily.share.title': 'Pinflip 오늘의 {{game}} {{date}}',
  'daily.share.by': '{{player}} 님의 기록이에요. {{command}} 명령어로 도전해 보세요',
  'daily.post.title': '{{date}} 일일 결과',
  'daily.post.today': '오늘의 문제가 준비됐어요: {{commands}}',
  'daily.post.tally': '{{played}}명 중 {{solved}}명 성공',
  'daily.post.guesses_other': '{{player}} {{count}}번 만에',

  'stats.title': '통계',
  'stats.none': '{{player}} 님은 아직 여기서 기록이 없어요. 게임 방법은 {{help}}에서 확인하세요.',
  'stats.left-out': '{{game}} 집계에서 빠지는 게임: {{games}}.',
  'stats.left-out.duels':
    '힌트나 무르기를 썼거나, 시작 국면을 지정했거나, 결과가 없거나, 너무 일찍 끝난 대국',
  'stats.left-out.codes':
    '힌트를 쓴 승리, 그리고 결과가 없거나 멤버가 낸 암호이거나 하드 모드이거나 기본 규칙(구슬 4개, 6색, 기회 10번, 중복 허용)이 아닌 게임',
  'stats.provisional': '? 표시는 최근 대국이 적어 아직 불확실한 레이팅이에요.',
  'stats.refuse.dm': '다른 플레이어의 통계는 서버에서만 볼 수 있어요.',
  'stats.rating': '레이팅 **{{rating}}**, {{rank}}위',
  'stats.tally': '{{wins}}승 {{draws}}무 {{losses}}패',
  'stats.level': '{{level}} 상대: {{tally}}',
  'stats.cracked': '맞힌 클래식 암호: {{played}}개 중 **{{cracked}}**개',
  'stats.average': '평균 추측 횟수: {{average}}',
  'stats.streak': '연속 기록: {{current}} (최고 {{best}})',
  'stats.daily-streak': '오늘의 문제 연속 기록: {{current}} (최고 {{best}})',
  'stats.alt.rating': '{{game}} 레이팅 그래프, {{from}}에서 {{to}}까지.',
  'stats.alt.spread': '걸린 횟수별로 본 {{game}} 승리 수: {{bars}}.',
  'stats.alt.bar': '{{moves}}번 만에 {{games}}개',

  'leaderboard.title': '{{game}} 순위표',
  'leaderboard.empty.ratings':
    '아직 레이팅이 있는 사람이 없어요. 다른 멤버와 한 판을 끝까지 둬 보세요.',
  'leaderboard.empty.codes': '아직 여기서 클래식 게임을 혼자 한 사람이 없어요.',
  'leaderboard.page': '{{page}}/{{pages}} 페이지',
  'leaderboard.previous': '이전',
  'leaderboard.next': '다음',
  'leaderboard.refuse.dm': '순위표는 서버마다 있어요. 서버에서 써 주세요.',

  'forget.ask':
    '모든 서버에서 레이팅, 기력, 전적, 연속 기록, 레슨 진도, 개인 설정을 지우고 진행 중인 게임을 끝내요. 레이팅 대국은 기권으로 처리돼요. 상대의 결과는 내 이름 없이 남아요. 되돌릴 수 없어요.',
  'forget.confirm': '네, 모두 지울게요',
  'forget.cancel': '데이터 유지',
  'forget.working': '지우는 중…',
  'forget.done':
    '다 지웠어요. 이제 저장된 정보가 없어요. 이미 Discord에 올라간 메시지는 그대로 남아요.',
  'forget.kept': '아무것도 지우지 않았어요.',
  'forget.failed': '끝내기 전에 문제가 생겼어요. {{forget}} 명령어를 다시 실행해 주세요.',
  'result.because.provisional': '{{move}}수 전에 끝났고, 진 쪽의 레이팅이 아직 불확실함',
  'result.because.repeated':
    '{{move}}수 전에 끝났고, 최근 일주일 안에 두 사람의 다른 대국도 그랬음',
  'stats.early':
    '{{move}}수 전에 끝난 대국은 진 쪽이 처음이거나 ? 표시가 있을 때, 또는 두 사람이 일주일 안에 그런 대국을 또 했을 때 양쪽 모두 레이팅에 반영되지 않아요.',
  'command.games.leaderboard.period': '최근 한 주, 최근 한 달 또는 전체 기간(기본은 전체)',
  'leaderboard.period.week': '최근 7일',
  'leaderboard.period.month': '최근 30일',
  'leaderboard.period.all': '전체 기간',
  'leaderboard.empty.period': '이 기간에는 기록에 들어가는 게임을 끝낸 사람이 없어요.',
  'leaderboard.ratings': '레이팅',
  'leaderboard.breakers': '최소 추측',
  'leaderboard.breaker': '{{player}} **{{guesses}}** · {{played}}개 중 {{cracked}}개 해독',
  'leaderboard.par':
    '혼자 푼 클래식 게임의 평균 추측 횟수예요. 실패는 {{failure}}번으로 치고, 모두 {{moves}}번짜리 게임 {{games}}판을 더해 계산해요.',
  'stats.shared': '함께 해독: {{played}}개 중 {{cracked}}개',
  'stats.skill_other': '실력 {{skill}} (최근 {{count}}판)',
  'forget.done-marked':
    '다 지웠어요. 오늘의 퍼즐에 도전했다는 표시만 ID 없이 UTC 자정까지 보관해요. 이미 Discord에 올라간 메시지는 그대로 남아요.',
  'daily.used': '데이터를 지우기 전에 오늘의 기회를 이미 썼어요. 다음 퍼즐: {{time}}',
  'refuse.others-turn':
    '두 번 연속으로 했어요. 다른 사람에게 차례를 넘기거나 {{time}}에 이어서 하세요.',
  'resign.for-yourself': '포기했어요. 참여한 모두가 포기할 때까지 게임은 계속돼요.',
  'stats.race-rating': '레이스 레이팅 **{{rating}}**, {{rank}}위',
  'leaderboard.races': '레이스',
  'leaderboard.empty.races': '아직 여기서 레이팅 레이스를 마친 사람이 없어요.',
  'race.early':
    '둘 중 한 명의 추측이 {{guesses}}번 미만이고, 진 쪽의 레이팅이 아직 불확실하거나 일주일 안에 같은 일이 있었다면 두 사람 사이의 결과는 레이팅에 반영되지 않아요.',
  'daily.not-played': '어제의 문제는 마감되어서 그 수는 두지 않았어요. 오늘의 문제를 보여 드려요.',
};
