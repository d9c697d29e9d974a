export { Bot, type BotProfile, playHeadless } from './bot';
export type { DeckWord } from './word-queue';
export type { TypingEvent } from './events';
export { TypingGame } from './game';
export type { Input, InputLog } from './input-log';
export { drawLesson, type Lesson } from './lesson';
export { decodeLog, encodeLog } from './log-text';
export { maskLog } from './mask-log';
export { Playback, replay } from './playback';
export {
  MAX_PRACTICE_WPM,
  MIN_PRACTICE_WPM,
  type PracticeSetup,
  revealedLetters,
  type TopUp,
} from './practice';
export {
  type LetterSkill,
  letterSkills,
  RUN_EVENT,
  type RunFacts,
  type SpeedSample,
  TYPING_RECORD,
  type TypingRecord,
  weakestLetters,
} from './record';
export { isEmptyRun, type RunResult } from './result';
export * from './rules';
export type { ShotSnapshot, Snapshot, WordSnapshot } from './snapshot';
export { type Timeline, traceRun } from './timeline';
export { verifyRun, verifySavedRun } from './verify';
export { WordBeginnings } from './word-beginnings';
export type { Setup } from './world';
