import type { games as english } from '../en/games.js';
import type { WithoutSingulars } from '../translation.js';

export const games: WithoutSingulars<typeof english> = {
  'command.games': '도움말, 기록, 개인 설정',
  'command.games.help': '두 게임의 규칙과 명령어를 알아봐요',
  'command.games.about': '버전과 크레딧',
  'command.games.preferences': '차례 알림과 텍스트 게임판을 설정해요',

  'help.title': '게임 방법',
  'help.mastermind.alt': '추측을 암호와 비교해 검은 핀과 흰 핀을 줘요.',
  'help.othello.alt': '새로 놓은 돌이 상대 돌 한 줄을 감싸 뒤집어요.',
  'help.mastermind':
    '구슬 4개로 된 숨은 암호를 10번 안에 맞혀 보세요. 색: {{colours}}. 같은 색이 여러 번 나올 수 있어요.\n추측할 때마다 색과 자리가 모두 맞으면 **검은 핀**, 색만 맞고 자리가 틀리면 **흰 핀**을 받아요.\n{{guess}}에 `rrgg`처럼 입력하거나, {{start}} 명령어로 시작해 버튼을 눌러 보세요.',
  'help.othello':
    '내 돌 두 개 사이에 상대 돌이 일직선으로 끼도록 돌을 놓으세요. 끼인 돌은 뒤집혀요. 둘 곳이 없으면 패스하고, 양쪽 모두 둘 곳이 없으면 돌이 더 많은 쪽이 이겨요.\n{{move}}에 `d3`처럼 입력하거나, {{start}} 명령어로 상대를 골라 보세요.',
  'help.commands': '모든 명령어',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Discord에서 즐기는 마스터마인드와 오델로. MIT 라이선스의 자유 소프트웨어예요.',
  'about.credits': '크레딧',
  'about.credits-text':
    '마스터마인드는 모르데카이 메이로비츠가 발명했고, 오델로의 현대 규칙은 하세가와 고로가 정립했어요. 두 이름의 권리는 각 소유자에게 있어요.\n엔진은 프랑스 오델로 연맹의 WTHOR 기보에 나온 국면으로 학습했어요.\ndiscord.js로 만들었고, 글꼴은 Rasmus Andersson의 Inter예요.',
  'about.alt': 'Pinflip 로고',

  'preferences.title': '내 설정',
  'preferences.note': '이 설정은 모든 서버에 적용돼요.',
  'preferences.turnPings': '차례 알림',
  'preferences.turnPings.about': '멤버와 대국할 때 내 차례가 되면 알려 줘요.',
  'preferences.textBoards': '텍스트 게임판',
  'preferences.textBoards.about': '스크린 리더용으로 게임판을 이미지 대신 텍스트로 보여 줘요.',
  'preferences.state': '{{name}}: {{state}}',
  'state.on': '켬',
  'state.off': '끔',
};
