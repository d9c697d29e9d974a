import type {
  Board,
  DuelView,
  Reaction,
  Receipt,
  RoomSettings,
  RoomWord,
  RoundClock,
  RoundSetup,
  Row,
} from '../../engine/live';
import type { MessageName, WordChoice } from './messages';

// These are the server's answers to a page's messages, and the notices that it sends unasked.

export interface SeatView {
  readonly id: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly isRemoved: boolean;
}

export interface RoundView extends RoomSettings {
  readonly number: number;
  readonly clock: RoundClock;
  readonly isBossBeaten: boolean;
  /** This is true if the page's seat plays in this round. */
  readonly isPlayed: boolean;
  readonly duel?: DuelView & { readonly names: readonly string[] };
}

export interface RoomView {
  readonly code: string;
  readonly settings: RoomSettings;
  readonly className?: string;
  readonly seatCount: number;
  readonly round?: RoundView;
  /** A seat is `isElsewhere` once another page has taken it. */
  readonly seat?: SeatView & { readonly isShared: boolean; readonly isElsewhere: boolean };
  readonly host?: {
    readonly choice?: WordChoice;
    readonly seats: readonly SeatView[];
    readonly isLocked: boolean;
    readonly hasGeneratedNames: boolean;
    readonly classId?: number;
    /** Other computers may reach the server at these origins. There are none on loopback. */
    readonly origins: readonly string[];
  };
}

/** This is all that a player is told of the others during a round. Its size does not grow with the room. */
export interface Position {
  readonly place: number;
  readonly of: number;
  readonly teamPlace?: number;
  readonly bossPercent?: number;
}

export interface Results extends Omit<Board, 'rows' | 'hardest'> {
  readonly hardest: readonly (RoomWord & { readonly seats: number })[];
  readonly round: number;
  /** This is false while some seat is still playing its added time, or sending its last inputs. */
  readonly isSettled: boolean;
  readonly podium: readonly Row[];
  readonly of: number;
  readonly own?: Row & { readonly hardWords: readonly RoomWord[] };
}

interface Answers extends Partial<Record<MessageName, object>> {
  create: { readonly code: string };
  hosted: { readonly codes: readonly string[] };
  enter: { readonly room: RoomView; readonly now: number };
  resume: Receipt & {
    readonly setup: RoundSetup;
    readonly log: string;
    readonly firstTick: number;
    readonly team: number;
  };
  play: Receipt & {
    /** The seat's clock may show no more than this now. */
    readonly lastTick: number;
    /** All that the receipt counts is in the database. */
    readonly isSaved: boolean;
    readonly position?: Position;
    readonly now: number;
  };
}
export type Answer<Name extends MessageName> = Name extends
  'create' | 'hosted' | 'enter' | 'resume' | 'play'
  ? Answers[Name]
  : object;

/** Any message may get this in place of its answer. */
export interface Refusal {
  readonly error: { readonly code: string; readonly message: string; readonly field?: string };
}

export interface Notices {
  room(notice: Answers['enter']): void;
  /** Only the host gets the whole board. */
  board(board: Board & { readonly round: number }): void;
  results(results: Results): void;
  reaction(notice: { readonly name: string; readonly reaction: Reaction }): void;
  closed(): void;
}
