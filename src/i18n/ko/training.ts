import type { training as english } from '../en/training.js';
import type { WithoutSingulars } from '../translation.js';

export const training: WithoutSingulars<typeof english> = {
  'command.othello.train': '복기한 내 실수를 복습하거나 오프닝을 비공개로 연습해요',
  'command.othello.train.opening': '연습할 오프닝 이름',
  'command.othello.train.colour': '오프닝 연습에서 내 색',
  'train.title': '실수 복습 ({{due}}개 남음)',
  'train.task': '대국에서 실수했던 국면이에요. 판의 방향은 바꿔 두었어요. 좋은 수를 찾아보세요.',
  'train.comes-back': '다음 복습: {{time}}',
  'train.learnt': '이 국면은 다 익혔어요. 다시 나오지 않아요.',
  'train.done': '지금 복습할 문제는 여기까지예요.',
  'train.none-due': '지금 복습할 실수가 없어요. 다음 복습: {{time}}',
  'train.none':
    '복습할 실수가 없어요. 대국을 끝내고 {{review}} 명령어를 쓰면 큰 실수가 여기에 나와요.',
  'drill.title': '오프닝 연습',
  'drill.unknown': '그런 이름의 오프닝이 없어요: {{text}}. 몇 글자 입력한 뒤 목록에서 골라 주세요.',
  'drill.again': '한 번 더',
  'drill.as-black': '흑으로',
  'drill.as-white': '백으로',
  'train.door': '내 {{game}} 실수',
  'stats.loss_other': '복기한 {{count}}판의 평균 손실 {{loss}}',
  'stats.loss.trend': '추이: {{losses}}',
  'stats.loss.opening': '초반 {{loss}}',
  'stats.loss.middle': '중반 {{loss}}',
  'stats.loss.ending': '종반 {{loss}}',
  'stats.loss.costliest': '가장 큰 손실: {{topic}} (총 {{discs}}개)',
  'puzzle.button.theme': '퍼즐: {{topic}}',
  'option.theme': '이 주제의 퍼즐만 내요',
};
