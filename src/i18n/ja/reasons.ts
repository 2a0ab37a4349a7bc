import type { reasons as english } from '../en/reasons.js';
import type { WithoutSingulars } from '../translation.js';

export const reasons: WithoutSingulars<typeof english> = {
  'reason.wipe-out': '{{line}} で、{{opponent}}にすべての石を取られます。',
  'reason.gives-corner': '{{line}} の手順で、{{opponent}}に隅 `{{corner}}` を取られます。',
  'reason.misses-corner': '隅 `{{corner}}` を取り逃しています。',
  'reason.forgoes-corner': '隅 `{{corner}}` を取る手順 {{wins}} を逃しています。',
  'reason.x-square': '隅 `{{corner}}` がまだ空いているのに、早すぎるX打ちです。',
  'reason.c-square': '隅 `{{corner}}` がまだ空いているのに、早すぎるC打ちです。',
  'reason.parity':
    '{{line}} の手順で、空き {{region}} の手止まりを{{opponent}}に打たれます。`{{better}}` なら{{mover}}が打てます。',
  'reason.miscount':
    '終盤の数え違いです。{{line}} では{{score}}、`{{better}}` なら{{instead}}で終わります。',
  'reason.wall':
    '壁を破るため、{{opponent}}の打てるマスが{{instead}}か所ではなく{{count}}か所になります。',
  'reason.replies': '{{opponent}}の打てるマスが{{instead}}か所ではなく{{count}}か所になります。',
  'reason.few-moves_other':
    '{{mover}}の手が詰まります。{{line}} のあと、打てるマスは{{instead}}か所ではなく{{count}}か所です。',
  'reason.frontier':
    '外側の石が増えすぎます。{{line}} のあと、空きマスに接する{{mover}}の石は{{instead}}個ではなく{{count}}個です。',
  'reason.none': 'そこからの最善進行：{{line}}。',
  'reason.key': '盤上の数字は打つ順番、黄色はよりよい手です。',
  'reason.alt-line': '番号順：{{squares}}。',
  'reason.alt-framed': '赤枠のマス：{{squares}}。',
};
