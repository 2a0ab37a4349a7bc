import { checkpoint } from './host';

const NODES_BETWEEN_CHECKPOINTS: u64 = 4096;

let nodes: u64 = 0;
let nextCheckpoint: u64 = 0;

export function resetEffort(): void {
  nodes = 0;
  nextCheckpoint = NODES_BETWEEN_CHECKPOINTS;
}

export function nodeCount(): f64 {
  return f64(nodes);
}

/** @inline */
export function countNode(): void {
  nodes++;
}

/** @inline */
export function offerToStop(): void {
  if (nodes < nextCheckpoint) return;
  nextCheckpoint = nodes + NODES_BETWEEN_CHECKPOINTS;
  checkpoint();
}
