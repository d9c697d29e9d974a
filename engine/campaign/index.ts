// Campaign is a ruleset of the field, in which each kind of ship is a way of remembering a word.
// A `StageGame` plays a `StageSetup`, and `CAMPAIGN_RECORD` sums up the stages that have ended.

export { type BossName, BOSSES, bossOf } from './bosses';
export { type BotMemory, StageBot } from './bot';
export {
  castBoss,
  type Casting,
  castPatrol,
  castStage,
  ENOUGH_FOR_PATROL,
  MAX_DUE_WORDS,
} from './cast';
export { COMMANDS } from './commands';
export { WAVES } from './director';
export * from './districts';
export { type Director, StageGame } from './game';
export * from './keyboard/key-progress';
export { planLesson } from './keyboard/lesson';
export { captionWidthPx, SENTENCE_WIDTH_PX } from './lanes';
export { Pace } from './pace';
export * from './record';
export { MAX_STARS, type StageResult } from './result';
export { type FormName, RULES_VERSION, type StageSetup, type StageWord, TEMPOS } from './setup';
export type { Order, Ship } from './ship';
export { CLOAK, DRONE, SHIELD, ENEMIES, type EnemyKind, type ShipKind } from './ships';
export { HIDDEN_LETTER, type ShipSnapshot, type StageSnapshot } from './snapshot';
export type { Remark, Stage, StageEvent } from './stage';
export { type CastWord, type ClueOptions, toStageWords, writtenClueOf } from './stage-words';
export { BOSS_ARRIVAL_TICKS, BOSS_FINALE_TICKS } from './systems/phase';
export { hasRoom, tryToLaunch } from './systems/wave';
export { levelOf, type UpgradeName, UPGRADES } from './upgrades';
