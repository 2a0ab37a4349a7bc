import type { Typing } from '../translation.js';

// The two-set layout. `k` is left out, since its ㅏ would make pegs of slips such as `빨 강`.
const CONSONANTS = { ㄱ: 'r', ㅎ: 'g', ㅈ: 'w', ㅇ: 'd', ㅊ: 'c' };
const VOWELS = { ㅛ: 'y', ㅠ: 'b', ㅐ: 'o', ㅔ: 'p', ㅡ: 'm' };
const OTHER_COLUMNS = { ㅁ: 'a', ㄷ: 'e', ㄹ: 'f', ㅗ: 'h' };
/** The same consonants at the foot of a syllable, where Unicode has other characters for them. */
const FINALS = {
  '': '',
  '\u11A8': 'r',
  '\u11C2': 'g',
  '\u11BD': 'w',
  '\u11BC': 'd',
  '\u11BE': 'c',
};

/** The input method joins keys into syllables, so `rgyb` arrives as `ㄱ효ㅠ`. */
const SYLLABLES = Object.entries(CONSONANTS)
  .flatMap(([consonant, first]) =>
    Object.entries(VOWELS).flatMap(([vowel, second]) =>
      Object.entries(FINALS).map(
        ([final, third]) =>
          [(consonant + vowel + final).normalize('NFKC'), first + second + third] as const,
      ),
    ),
  )
  // 흑 is both `gmr` and a word for black, so it is read as neither.
  .filter(([syllable]) => syllable !== '흑');

export const typing: Typing = {
  colours: {
    r: '빨강 빨간 빨간색 빨강색 빨 적색 레드',
    g: '초록 초록색 초 녹색 그린',
    y: '노랑 노란 노란색 노랑색 노 옐로 옐로우',
    b: '파랑 파란 파란색 파랑색 파 청색 블루',
    w: '하양 하얀 하얀색 흰 흰색 백색 화이트',
    d: '검정 검은 검은색 검정색 검 까망 까만색 흑색 블랙',
    o: '주황 주황색 주 오렌지 오렌지색',
    p: '보라 보라색 보 퍼플',
    c: '하늘 하늘색 청록 청록색 시안',
    m: '자홍 자홍색 마젠타 분홍 분홍색 핑크',
  },
  and: '와 과 랑 이랑 하고 그리고',
  keyboard: { ...CONSONANTS, ...VOWELS, ...OTHER_COLUMNS, ...Object.fromEntries(SYLLABLES) },
};
