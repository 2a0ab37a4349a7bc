// What the host may call. src/games/othello/engine/core.ts describes it in TypeScript's terms.

import { resetEffort } from './effort';
import { solve as solveNode } from './endgame';
import { forgetHistory } from './history';
import { search as searchNode } from './midgame';
import { legalMoves } from './moves';
import { readPatterns } from './patterns';
import { setSelectivity } from './pruning';
import { ageTable } from './table';

export { nodeCount } from './effort';
export { PHASES, TABLES } from './evaluate';
export { flips } from './flips';
export { forget } from './keys';
export { WEIGHTS } from './layout';
export { learn, placeLearner } from './learning';
export { ERRORS, probeDepth } from './margins';
export { legalMoves } from './moves';
export { PLACE_VALUES } from './patterns';
export { perft } from './perft';
export { scoreCeiling } from './stability';

export function begin(tableBytes: usize, caution: i32, prunes: bool): void {
  resetEffort();
  forgetHistory();
  ageTable(tableBytes);
  setSelectivity(caution, prunes);
}

export function search(mover: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  readPatterns(mover, other);
  return searchNode(mover, other, depth, alpha, beta);
}

export function solve(mover: u64, other: u64, threshold: i32): i32 {
  readPatterns(mover, other);
  return solveNode(mover, other, legalMoves(mover, other), threshold, searchNode);
}
export { quickMove } from './quick-move';
