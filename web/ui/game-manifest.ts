import type { ComponentType } from 'preact';
import type { Projection, StateOf } from '../../engine/progress/event';
import type { ImportGuard } from '../../formats/progress-import';
import type { Ranking, Schemas } from '../client/api';
import type { IconName } from './icon';

/**
 * A manifest is all that the shell knows of a game. It is part of the entry script, so it loads the
 * rest of the game on demand.
 */
export interface GameManifest {
  readonly menuEntry: MenuEntry;
  readonly routes: readonly Route[];
  readonly boards?: Boards;
  /** The shell calls it once, after the router has started and before anything is drawn. */
  readonly start?: () => void;
  readonly loadProgress: () => Promise<{ progress: GameProgress }>;
}

/** The shell fills this list as it starts, so that shared pages need not import any game. */
export const registeredGames: GameManifest[] = [];

/** These describe a game's leaderboards. */
export interface Boards {
  readonly modes: readonly Ranking['mode'][];
  readonly dailyMode: Ranking['mode'];
  /** Rows with a level also have a WPM, and a ghost to race. */
  readonly hasLevels: boolean;
  /** The game shows its replays at this address. */
  readonly replaysPath: string;
}

export interface MenuEntry {
  readonly path: string;
  readonly icon: IconName;
  readonly name: () => string;
  /** A game's name is the same in every language, so its tooltip says what it is. */
  readonly about?: () => string;
}

/** A route shows `path` and every address under it, unless a route with a longer path does. */
export type Route = { readonly path: string } & (
  { readonly load: () => Promise<{ Page: ComponentType }> } | { readonly Page: ComponentType }
);

/** This is a game's part of the Progress page. */
export interface GameProgress {
  /** The page derives these together with those of the other games, in one pass. */
  readonly projections: readonly Projection<unknown>[];
  readonly Panel: ComponentType<ProgressPanelProps>;
  /** With `projections`, these tell which events in an imported file are damaged. */
  readonly otherReaders?: readonly Projection<unknown>[];
  readonly importGuard?: ImportGuard;
  /** Gives the figures that an import's preview compares, always in the same order. */
  readonly figuresOf: (stateOf: StateOf) => LabelledNumber[];
  /** Gives the lines that the admin reads about a player in this game. */
  readonly describeForAdmin?: (
    figures: Schemas['ProgressResponse'],
  ) => (readonly [label: string, text: string])[];
}

export interface ProgressPanelProps {
  /** Gives the state of one of the game's `projections`. */
  readonly stateOf: StateOf;
}

export type LabelledNumber = readonly [label: string, figure: number];
