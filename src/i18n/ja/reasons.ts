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
  'reason.forced_other':
    '{{mover}}は手詰まりになります。{{line}} のうち、{{squares}} はほかに打てる手がありません。',
  'reason.poisoned':
    '`{{square}}` まで返してしまうため、{{opponent}}に隅 `{{corner}}` を取られます。',
  'reason.sacrifice':
    '隅を捨てる手筋を逃しています。{{wins}} で `{{corner}}` を渡し、`{{square}}` を取れます。',
  'reason.tempo-sacrifice':
    '隅を捨てる手筋を逃しています。`{{better}}` で `{{corner}}` を渡し、一手かせげます。',
  'reason.misses-diagonal':
    '対角線を通して{{opponent}}に隅 `{{corner}}` を取らせない `{{better}}` を逃しています。',
  'reason.gives-diagonal':
    '{{line}} の手順で、隅 `{{corner}}` への対角線を{{opponent}}に通されます。',
  'reason.misses-wedge': '{{squares}} の間に割り込む `{{square}}` を逃しています。',
  'reason.gives-wedge':
    '{{line}} の手順で、{{opponent}}に {{squares}} の間の `{{square}}` へ割り込まれます。',
  'reason.misses-stable': '{{edge}}に確定石を{{count}}個作る `{{square}}` を逃しています。',
  'reason.gives-stable':
    '{{line}} の手順で、{{opponent}}に{{edge}}の確定石を{{count}}個作られます。',
  'reason.misses-edge': '{{edge}}を取る `{{square}}` を逃しています。',
  'reason.gives-edge': '{{line}} の手順で、{{opponent}}に{{edge}}を取られます。',
  'reason.gives-edge-tempo': '{{line}} の手順で、{{opponent}}に{{edge}}を取られて手得されます。',
  'reason.misses-edge-tempo':
    '{{edge}}を取って手得する `{{square}}` を逃しています。{{opponent}}の安全な手は増えません。',
  'reason.unbalanced':
    '{{edge}}がウイングのままになり、{{opponent}}に `{{square}}` から攻められます。',
  'reason.misses-attack': '{{edge}}のウイングを攻める `{{square}}` を逃しています。',
  'reason.misses-quiet': '内側の石だけを返す中割り `{{better}}` を逃しています。',
  'reason.misses-tempo':
    '手得を逃しています。`{{better}}` なら{{opponent}}の安全な手は増えませんが、この手は {{region}} を与えます。',
  'reason.gives-tempo':
    '{{opponent}}に好手 `{{square}}` を与えます。`{{better}}` ならそこには打たれません。',
  'reason.can-wait': '打つのが早すぎます。最善進行ではこの手を残し、先に `{{better}}` に打ちます。',
  'reason.urgent': '急所の `{{better}}` を逃しています。',
  'reason.and': ' と ',
  'reason.way': '手順は {{wins}} です。',
  'reason.fate.taken': '{{opponent}}に先に `{{better}}` へ打たれます。',
  'reason.fate.poisoned': '`{{played}}` のあと、`{{reply}}` が `{{better}}` の毒石になります。',
  'reason.fate.cut-off': '`{{played}}` のあと、`{{reply}}` で `{{better}}` に打てなくなります。',
  'reason.edge.top': '上辺',
  'reason.edge.bottom': '下辺',
  'reason.edge.left': '左辺',
  'reason.edge.right': '右辺',
  'reason.none': 'そこからの最善進行：{{line}}。',
  'reason.key': '盤上の数字は打つ順番、黄色はよりよい手です。',
  'reason.alt-better': '黄色のよりよい手：{{squares}}。',
  'reason.alt-line': '番号順：{{squares}}。',
  'reason.alt-framed': '赤枠のマス：{{squares}}。',
  'reason.gives-access':
    '好手 `{{square}}` を許します。`{{better}}` なら{{opponent}}はそこに打てません。',
};
