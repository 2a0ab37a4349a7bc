import type { refusals as english } from '../en/refusals.js';
import type { WithoutSingulars } from '../translation.js';

export const refusals: WithoutSingulars<typeof english> = {
  'upload.refused': '여기서는 Discord가 업로드를 거부해서 그림이나 파일 없이 보내요.',
  'button.channel': '여기서 하기',
  'thread.refused.permission':
    'Discord가 스레드를 열지 못하게 해요. 관리자가 여기서 제게 **{{permission}}** 권한이 있는지 확인해 주세요.',
  'thread.refused.slowed':
    'Discord가 스레드를 여는 속도를 제한하고 있어요. 다음에 열 수 있는 때: {{time}}.',
  'thread.refused.name':
    'Discord가 평범한 스레드 이름까지 거부해요. 관리자가 이 서버의 AutoMod 규칙을 확인해 주세요.',
  'thread.refused.capped':
    '이 서버의 활성 스레드 수가 Discord 한도에 이르렀어요. 관리자가 몇 개를 닫으면 돼요.',
};
