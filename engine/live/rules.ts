import type { StageWord } from '../campaign';
import type { PlayableWord } from '../words/word';

/** Raise this version with any change that alters a result, here or in Campaign's ships. */
export const RULES_VERSION = 1;

export const GAMES = ['race', 'teams', 'boss', 'duel'] as const;
export type Game = (typeof GAMES)[number];
export const ROOM_CLUES = ['copy', 'translation', 'meaning', 'picture', 'mixed'] as const;
export type RoomClue = (typeof ROOM_CLUES)[number];
export const SCORINGS = ['fair', 'even'] as const;
export type Scoring = (typeof SCORINGS)[number];
export const REACTIONS = ['ready', 'cheer', 'wow', 'again'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const MAX_MINUTES = 10;
export const MIN_TEAMS = 2;
export const MAX_TEAMS = 6;
export const MAX_SEATS = 100;
export const MAX_BOTS = 10;
export const MIN_WORDS = 3;
export const MAX_WORDS = 100;

export interface RoomSettings {
  readonly game: Game;
  /** This is the name of the words' list, unit or level. */
  readonly title: string;
  readonly clue: RoomClue;
  readonly scoring: Scoring;
  readonly minutes: number;
  readonly teams: number;
}

/** A word that has a clue is hidden, unless the room's clue is `copy`. */
export interface RoomWord extends Pick<StageWord, 'text' | 'spellings' | 'clue' | 'otherWords'> {
  /** A word of a list comes with what its list gave, for the players' own progress. */
  readonly entry?: PlayableWord;
}

/** A set-up and a seat's inputs give that seat's score. All the seats of a round share one set-up. */
export interface RoundSetup extends RoomSettings {
  readonly rulesVersion: number;
  readonly seed: number;
  readonly words: readonly RoomWord[];
}
