// These are the rules of a room, with no sockets. A page plays a `SeatGame` and sends its inputs
// through a `SeatFeed`. The server plays them again in a `SeatReplay`, and `boardOf` ranks the seats.

export { type Award, type AwardName } from './awards';
export * from './board';
export { botStanding } from './bots';
export * from './clock';
export * from './duel';
export * from './record';
export * from './rules';
export { NO_STANDING, type Standing } from './score';
export { SeatFeed } from './seat-feed';
export { SeatGame, stageSetupOf } from './seat-game';
export { type Inputs, MAX_ENTRIES_AT_ONCE, type Receipt, SeatReplay } from './seat-replay';
export { dealTeams, smallestTeam } from './teams';
