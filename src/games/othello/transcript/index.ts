export { MAX_FILE_BYTES } from './problem.js';
export type { FileProblem, GameFault, GameProblem, TranscriptProblem } from './problem.js';
export { readTranscripts, scanTranscripts } from './reader.js';
export type { TranscriptGame } from './replay.js';
export { formatGgf, formatTranscript, type GgfGame } from './writer.js';
