import type { ProgressEvent, Projection } from './event';

/** It holds a `slot`, such as `crush.game`, and the unfinished `game` that is in it. */
export const GAME_SAVED = { type: 'game.saved', v: 1 } as const;
/** It holds the `slot` and the `id` of a saved game that has been finished or left. */
export const GAME_CLOSED = { type: 'game.closed', v: 1 } as const;

/** An unfinished game. Its other fields are its own business. */
export interface GamePosition {
  readonly id: string;
  /** It grows with every move. */
  readonly log: string;
}

export interface SavedGames {
  /** By slot and then by id, with the last to be played at the end. Two devices may each begin one. */
  readonly open: Map<string, Map<string, GamePosition>>;
  readonly closedIds: Set<string>;
}

/** Of two positions of one game the further stands, and a game that is closed stays closed. */
export const SAVED_GAMES: Projection<SavedGames> = {
  name: 'saved-games',
  version: 1,
  empty: (): SavedGames => ({ open: new Map(), closedIds: new Set() }),
  apply({ open, closedIds }, event): void {
    if (!isOfKind(event, GAME_SAVED) && !isOfKind(event, GAME_CLOSED)) return;
    if (SAVED_GAMES.isDamaged(event)) return;
    const slot = event.slot as string;
    const games = open.get(slot) ?? new Map<string, GamePosition>();
    open.set(slot, games);
    if (isOfKind(event, GAME_CLOSED)) {
      closedIds.add(event.id as string);
      games.delete(event.id as string);
      return;
    }
    const game = event.game as GamePosition;
    if (closedIds.has(game.id) || game.log.length < (games.get(game.id)?.log.length ?? 0)) return;
    games.delete(game.id);
    games.set(game.id, game);
  },
  isDamaged(event): boolean {
    if (isOfKind(event, GAME_SAVED)) return !isSlotName(event.slot) || !isGamePosition(event.game);
    return (
      isOfKind(event, GAME_CLOSED) && (!isSlotName(event.slot) || typeof event.id !== 'string')
    );
  },
};

/** The game that a slot should hold: the one that it has while that is open, and else the latest. */
export function gameToResume(
  { open }: SavedGames,
  slot: string,
  currentId: string | undefined,
): GamePosition | undefined {
  const games = [...(open.get(slot)?.values() ?? [])];
  return games.find(({ id }) => id === currentId) ?? games.at(-1);
}

export function isSlotName(value: unknown): value is string {
  return typeof value === 'string' && /^[a-z]+\.game$/.test(value);
}

export function isGamePosition(value: unknown): value is GamePosition {
  const { id, log } = (value ?? {}) as Record<string, unknown>;
  return typeof id === 'string' && typeof log === 'string';
}

function isOfKind(event: ProgressEvent, kind: { type: string; v: number }): boolean {
  return event.type === kind.type && event.v === kind.v;
}
