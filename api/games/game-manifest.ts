import type { Type } from '@nestjs/common';
import type { ProgressEvent, Projection } from '../../engine/progress/event';
import type { Work } from '../../engine/progress/work';
import type { PlayableWord } from '../../engine/words/word';
import type { Job } from '../platform/workers/job';
import type { ReplayOfAnyGame } from './replay.response';
import type { RunToVerify, RunVerdict } from './verification';

/** A manifest is all that the rest of the server knows of a game. api/game-list.ts lists them. */
export interface GameManifest {
  /** A game has a module only if it has routes of its own. */
  readonly module?: Type;
  /** A game has these rules only if it has a leaderboard. */
  readonly runs?: RunRules;
  readonly progress: ProgressRules;
}

/** The server draws these for a run, and stores them with it. */
export interface Deal {
  readonly mode: string;
  readonly level: number;
  readonly rulesVersion: number;
  readonly seed: number;
  /** This is the digest of a copy of the level's words, or the name of a dictionary. */
  readonly wordSet: string;
}

/** Every game's set-up has these fields, and others of its own. */
export type BaseSetup = Pick<Deal, 'rulesVersion' | 'seed'>;

/** These say how a game's ranked runs are dealt, checked and published as replays. */
export interface RunRules<Setup extends BaseSetup = BaseSetup> {
  readonly modes: readonly string[];
  /** This mode has a board for each UTC day, on which everybody plays one set-up. */
  readonly dailyMode: string;
  /** The newest version is last. */
  readonly rulesVersions: readonly number[];
  /** A game that is played on a dictionary has no levels. Any other gets a level of the word bank. */
  readonly dictionaries?: {
    readonly newest: string;
    /** Gives a rules version and a dictionary that go together. */
    match(rulesVersion: number, dictionary: string): { rulesVersion: number; dictionary: string };
  };
  setupOf(deal: Deal, deck: readonly PlayableWord[]): Setup;
  readonly verifyJob: Job<RunToVerify<Setup>, RunVerdict>;
  /** A game whose log can hold any text needs this job, which hides that text from other people. */
  readonly maskJob?: Job<{ setup: Setup; log: string }, string>;
  readonly Replay: Type<ReplayOfAnyGame>;
  /** Gives the fields of a replay that come neither from its set-up nor from its row's totals. */
  replayHeaderOf(day: string | undefined): { format: string; version: number; day?: string };
}

/** Gives the state of one of a game's projections, after all of a player's events. */
export type StateOf = <State>(projection: Projection<State>) => State;

/** These say how a player's progress in a game is summed up for the admin. */
export interface ProgressRules<Figures extends object = object> {
  readonly projections: readonly Projection<unknown>[];
  /** The fields of this class become fields of `ProgressResponse`. */
  readonly Figures: Type<Figures>;
  figuresOf(stateOf: StateOf, now: number): Figures;
  /** Gives the work that an event proves, for homework. The projections have just been given the event. */
  workIn?(event: ProgressEvent, stateOf: StateOf): Work[];
  /** Says whether the passing of time alone may change the figures at any moment. */
  isChanging?(stateOf: StateOf, now: number): boolean;
}
