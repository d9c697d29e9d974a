import * as v from 'valibot';
import { COUNT, wholeNumber } from '../core/schemas';
import { MAX_TIME_MS } from '../core/time';

/**
 * A draft is an event as a game records it, before it gets its device and time. `v` is the version
 * of the other fields of its type.
 */
export interface EventDraft {
  readonly type: string;
  readonly v: number;
  readonly [field: string]: unknown;
}

/**
 * An event is one thing that a player did. Events never change, and those of an unknown type are
 * kept.
 */
export interface ProgressEvent extends EventDraft {
  /**
   * `device` identifies one load of the page, and `seq` counts the events of that load from 1.
   * Together they identify the event permanently.
   */
  readonly device: string;
  readonly seq: number;
  /**
   * This time, in milliseconds since 1970, decides the order of events. It may therefore be later
   * than the time on the device's clock.
   */
  readonly at: number;
  /** An event that `dateAfter` may move keeps the device's own time here. Read it with `timeOf`. */
  readonly clockAt?: number;
  /**
   * Local time was this many minutes ahead of UTC. The event thus stays on its day when the player
   * travels.
   */
  readonly zone?: number;
}

/**
 * A projection derives a state from events, by applying them in order. Wrap it in `countingOnce` to
 * skip repeated events.
 */
export interface Projection<State> {
  readonly name: string;
  /**
   * Raise the version with any change to the state or to `apply`, because states are stored as
   * checkpoints.
   */
  readonly version: number;
  empty(): State;
  /** Changes the state in place. It ignores events that are unknown or damaged. */
  apply(state: State, event: ProgressEvent): void;
  isDamaged(event: ProgressEvent): boolean;
}

export type StateOf = <State>(projection: Projection<State>) => State;

/** The states must be in the order of their projections. */
export function statesByProjection(
  projections: readonly Projection<unknown>[],
  states: readonly unknown[],
): StateOf {
  return <State>(projection: Projection<State>): State =>
    states[projections.indexOf(projection)] as State;
}

export function eventName({ device, seq }: Pick<ProgressEvent, 'device' | 'seq'>): string {
  return `${device}:${seq}`;
}

export type EventPlace = Pick<ProgressEvent, 'at' | 'device' | 'seq'>;

/** Defines the order in which events are applied, which does not depend on how they arrived. */
export function compareEvents(a: EventPlace, b: EventPlace): number {
  return a.at - b.at || Number(a.device > b.device) - Number(a.device < b.device) || a.seq - b.seq;
}

/** Gives the time of an event by its own device's clock. Days and due times are based on it. */
export function timeOf({ at, clockAt }: Pick<ProgressEvent, 'at' | 'clockAt'>): number {
  return typeof clockAt === 'number' && clockAt >= 0 && clockAt <= at ? clockAt : at;
}

/**
 * Moves an event's `at` forward, if necessary, so that it sorts after the newest event that its
 * device has seen.
 */
export function dateAfter(event: ProgressEvent, newest: EventPlace | undefined): ProgressEvent {
  if (!newest || compareEvents(event, newest) > 0) return event;
  return { ...event, clockAt: timeOf(event), at: Math.min(newest.at + 1, MAX_TIME_MS) };
}

const NAME = v.pipe(v.string(), v.regex(/^[\w.-]{1,64}$/));
const EVENT = v.object({
  device: NAME,
  seq: COUNT,
  type: NAME,
  v: COUNT,
  at: wholeNumber(0, MAX_TIME_MS),
  zone: v.optional(wholeNumber(-24 * 60, 24 * 60)),
});

export function isProgressEvent(value: unknown): value is ProgressEvent {
  return v.is(EVENT, value);
}

export function isOfKind(event: ProgressEvent, kind: EventDraft): boolean {
  return event.type === kind.type && event.v === kind.v;
}
