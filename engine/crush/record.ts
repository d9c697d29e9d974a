import { isDuration } from '../progress/activity';
import { type ProgressEvent, type Projection, timeOf } from '../progress/event';
import { jokersIn } from './log';
import { isSetup, type Totals } from './replay';
import { goldFor, type Joker, JOKERS, STARTING_GOLD } from './rules';
import type { Setup } from './state';

/** With `GameFacts`. */
export const GAME_EVENT = { type: 'crush.game', v: 1 } as const;
/** With `joker` and the `price` that was paid. */
export const PURCHASE_EVENT = { type: 'crush.bought', v: 1 } as const;
/** With `joker`, and the id of the `game` that it was used in. Early events have no `game`. */
export const USE_EVENT = { type: 'crush.used', v: 1 } as const;

export interface GameFacts {
  /** Two tabs or devices may end one game. It counts once. */
  readonly id: string;
  readonly setup: Setup;
  readonly log: string;
  readonly totals: Totals;
  readonly seconds: number;
  /** Of a Daily: its board's UTC day. */
  readonly day?: string;
  /** The Daily ended after its hand-in had closed, so it is on no board. */
  readonly isLate?: boolean;
}

export interface PastGame extends GameFacts {
  /** From 1. */
  readonly number: number;
  readonly at: number;
}

export interface CrushRecord {
  gold: number;
  readonly stock: Record<Joker, number>;
  /** By id, oldest first. */
  readonly games: Map<string, PastGame>;
  /** By the id of an unfinished game, the jokers that have left the stock for it. */
  readonly charged: Map<string, Joker[]>;
}

export interface Summary {
  readonly games: number;
  readonly bestScore: number;
  readonly meanScore: number;
  readonly words: number;
  /** The game that has it. */
  readonly longest?: PastGame;
  readonly seconds: number;
}

/** Gold or a joker that was spent twice, on two devices, is forgiven: neither goes below 0. */
export const CRUSH_RECORD: Projection<CrushRecord> = {
  name: 'crush',
  version: 2,
  empty: (): CrushRecord => ({
    gold: STARTING_GOLD,
    stock: { lollipop: 0, fish: 0, swap: 0, wheel: 0, reshuffle: 0, party: 0 },
    games: new Map(),
    charged: new Map(),
  }),
  apply(record, event): void {
    if (is(GAME_EVENT, event) && hasGame(event)) {
      addGame(record, event);
    } else if (is(PURCHASE_EVENT, event) && hasJoker(event) && isCount(event.price)) {
      record.gold = Math.max(0, record.gold - event.price);
      record.stock[event.joker] += 1;
    } else if (is(USE_EVENT, event) && hasJoker(event)) {
      chargeJoker(record, event.joker, event.game);
    }
  },
  isDamaged: (event): boolean =>
    (is(GAME_EVENT, event) && !hasGame(event)) ||
    (is(PURCHASE_EVENT, event) && !(hasJoker(event) && isCount(event.price))) ||
    (is(USE_EVENT, event) && !hasJoker(event)),
};

export function summarise(record: CrushRecord): Summary {
  const games = [...record.games.values()];
  const sum = (part: (game: PastGame) => number): number =>
    games.reduce((total, game) => total + part(game), 0);
  const lengthOf = (game?: PastGame): number => game?.totals.longestWord.length ?? 0;
  return {
    games: games.length,
    bestScore: games.reduce((best, { totals }) => Math.max(best, totals.score), 0),
    meanScore: Math.round(sum(({ totals }) => totals.score) / Math.max(1, games.length)),
    words: sum(({ totals }) => totals.words),
    longest: games.reduce<PastGame | undefined>(
      (best, game) => (lengthOf(game) > lengthOf(best) ? game : best),
      undefined,
    ),
    seconds: sum(({ seconds }) => seconds),
  };
}

function addGame(record: CrushRecord, event: ProgressEvent & GameFacts): void {
  const { id, setup, log, totals, seconds, day } = event;
  const at = timeOf(event);
  const isLate = event.isLate === true;
  const number = record.games.size + 1;
  record.games.set(id, { id, setup, log, totals, seconds, day, isLate, at, number });
  record.gold += goldFor(totals.score);
  returnUnusedJokers(record, id, log);
}

function chargeJoker({ stock, games, charged }: CrushRecord, joker: Joker, gameId: unknown): void {
  if (stock[joker] === 0) return;
  if (typeof gameId === 'string') {
    // The game has ended on another device, so this move is no part of it.
    if (games.has(gameId)) return;
    charged.set(gameId, [...(charged.get(gameId) ?? []), joker]);
  }
  stock[joker] -= 1;
}

/** Two devices can go on with one game apart. Only the jokers in the log that counts stay spent. */
function returnUnusedJokers({ stock, charged }: CrushRecord, gameId: string, log: string): void {
  const used = jokersIn(log);
  for (const joker of charged.get(gameId) ?? []) {
    const place = used.indexOf(joker);
    if (place < 0) stock[joker] += 1;
    else used.splice(place, 1);
  }
  charged.delete(gameId);
}

function is(kind: { type: string; v: number }, { type, v }: ProgressEvent): boolean {
  return type === kind.type && v === kind.v;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function hasJoker(event: ProgressEvent): event is ProgressEvent & { joker: Joker } {
  return JOKERS.includes(event.joker as Joker);
}

function hasGame(event: ProgressEvent): event is ProgressEvent & GameFacts {
  const { id, setup, log, seconds, day = '' } = event;
  const { score, maxCombo, words, longestWord } = (event.totals ?? {}) as Record<string, unknown>;
  return (
    [id, log, day, longestWord].every((text) => typeof text === 'string') &&
    [score, maxCombo, words].every(isCount) &&
    isSetup(setup) &&
    isDuration(seconds)
  );
}
