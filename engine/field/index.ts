// The field is the falling-word engine. A `FieldGame` plays whatever `Ruleset` it is given, and
// logs the input. A `Playback` plays such a log again, and always reaches the same result.

export { Bot, type BotProfile } from './bot';
export type { FieldEvent } from './events';
export type { Pacer } from './field-rules';
export { FieldGame } from './game';
export { checkHumanLimits, checkShortSprints } from './human-limits';
export {
  fromEntry,
  LOG_VERSION,
  type Input,
  type InputLog,
  isEdit,
  isEnter,
  type LogEntry,
  toEntry,
} from './input-log';
export { insertedRange } from './inserted-range';
export { decodeLog, encodeLog, InvalidLogError } from './log-text';
export { type InputListener, Playback } from './playback';
export { isEmptyRun, perMinute, type RunResult } from './result';
export * from './constants';
export type { Ruleset } from './ruleset';
export type { BoltSnapshot, Snapshot, WordSnapshot } from './snapshot';
export { FIELD_SYSTEMS } from './systems';
export { setSpeedOfAllWords, velocitySystem } from './systems/velocity';
export { type DeckWord, type Fold, type QueuedWord, WordQueue } from './word-queue';
export type { FieldWorld } from './world';
