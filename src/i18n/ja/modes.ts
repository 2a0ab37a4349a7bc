import type { modes as english } from '../en/modes.js';
import type { WithoutSingulars } from '../translation.js';

export const modes: WithoutSingulars<typeof english> = {
  'option.hard': 'これまでの判定と矛盾する予想はできません',
  'hard.rule': 'ハードモード：これまでの判定と矛盾する予想はできません。',
  'hard.refuse':
    'その予想は**{{number}}回目**（{{row}}）と矛盾します。それが答えなら、{{black}}ヒット {{white}}ブローだったはずです。ハードモードでは、これまでの判定に合う予想しかできません。回数は減っていません。',
  'hard.review': 'ハードモードで可能だった予想とだけ比べています。',

  'option.digits': 'ヒット・アンド・ブローのように、ペグを数字で表示します',
  'digits.intro': '{{pegs}}桁の数字を当てましょう。同じ数字が複数あることもあります。',
  'digits.intro-no-repeats': '{{pegs}}桁の数字を当てましょう。同じ数字は2つとありません。',
  'digits.pin-key': '黒い丸はヒット（数字も位置も正解）、白いひし形はブロー（数字だけ正解）です。',
  'digits.refuse.unknown-colour':
    '{{text}} はこのゲームの数字ではありません。回数は減っていません。使える数字：\n{{colours}}',
  'digits.refuse.wrong-length':
    '{{pegs}}桁必要ですが、{{length}}桁でした。回数は減っていません。使える数字：\n{{colours}}',
  'digits.refuse.repeated-colour':
    'このゲームでは同じ数字を繰り返せませんが、{{colour}}が複数あります。回数は減っていません。',
};
