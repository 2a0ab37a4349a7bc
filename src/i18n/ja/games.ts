import type { games as english } from '../en/games.js';
import type { WithoutSingulars } from '../translation.js';

export const games: WithoutSingulars<typeof english> = {
  'command.games': 'ヘルプ、成績、個人設定',
  'command.games.help': '2つのゲームの遊び方とコマンドを見ます',
  'command.games.about': 'バージョンとクレジット',
  'command.games.preferences': '手番の通知とテキスト盤面を設定します',

  'help.title': '遊び方',
  'help.mastermind.alt': '予想を答えと比べて黒ピンと白ピンがつきます。',
  'help.othello.alt': '置いた石で相手の石をはさんで返します。',
  'help.mastermind':
    '隠された4個のペグの並びを、10回以内に当てましょう。色は {{colours}} です。同じ色が複数あることもあります。\n色も位置も合っていれば**黒ピン**（ヒット）、色だけ合っていれば**白ピン**（ブロー）がつきます。\n{{guess}} に `rrgg` と入力するか、{{start}} で始めてボタンをタップしてください。',
  'help.othello':
    '相手の石を自分の石で一直線にはさむように打ち、はさんだ石を返します。打てる場所がなければパスです。どちらも打てなくなったとき、石の多いほうが勝ちです。\n{{move}} に `d3` と入力するか、{{start}} で対戦相手を選んでください。',
  'help.commands': 'コマンド一覧',

  'about.title': 'Pinflip {{version}}',
  'about.text': 'Discordで遊べるマスターマインドとオセロ。MITライセンスのフリーソフトウェアです。',
  'about.credits': 'クレジット',
  'about.credits-text':
    'マスターマインドはモルデカイ・メイロヴィッツが考案し、オセロの現在のルールは長谷川五郎が定めました。どちらの名称も各権利者に帰属します。\nエンジンは、フランスオセロ連盟のWTHOR棋譜の局面で学習しました。\ndiscord.jsで作られ、書体はRasmus AnderssonのInterです。',
  'about.alt': 'Pinflipのロゴ',

  'preferences.title': '個人設定',
  'preferences.note': 'この設定はすべてのサーバーで共通です。',
  'preferences.turnPings': '手番の通知',
  'preferences.turnPings.about': 'メンバーとの対戦で、自分の番になったら通知します。',
  'preferences.textBoards': 'テキスト盤面',
  'preferences.textBoards.about':
    'スクリーンリーダー向けに、盤面を画像ではなくテキストで表示します。',
  'preferences.state': '{{name}}：{{state}}',
  'state.on': 'オン',
  'state.off': 'オフ',
};
