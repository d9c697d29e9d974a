// Type's modes are rulesets for the field. This folder also verifies and analyses their runs.

export { decodeLog, encodeLog } from '../field';
export { createGame, createPlayback, playHeadless } from './game';
export { maskLog } from './mask-log';
export {
  MAX_PRACTICE_WPM,
  MIN_PRACTICE_WPM,
  type PracticeSetup,
  type TopUp,
  type TypingSnapshot,
} from './practice';
export { recallEvidence } from './recall-evidence';
export {
  type LetterSkill,
  letterSkills,
  RUN_EVENT,
  type RunFacts,
  type SpeedSample,
  TYPING_RECORD,
  type TypingRecord,
  typingWorkIn,
  usualSpeed,
  weakestLetters,
} from './record';
export * from './rules';
export { analyseRun } from './run-analysis';
export type { Setup } from './setup';
export { type Timeline, traceRun } from './timeline';
export { verifyRun, verifySavedRun } from './verify';
export { WordBeginnings } from './word-beginnings';
