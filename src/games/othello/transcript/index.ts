export { formatGgf, type GgfGame } from './ggf.js';
export { MAX_FILE_BYTES } from './problem.js';
export type { FileProblem, GameFault, GameProblem, TranscriptProblem } from './problem.js';
export { formatTranscript, readTranscripts, scanTranscripts } from './reader.js';
export type { TranscriptGame } from './replay.js';
