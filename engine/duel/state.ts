import {
  type HeroAbility,
  type HeroName,
  type MinionAbility,
  type MinionName,
  MINIONS,
  type Stats,
} from './cards';

export const HERO_HEALTH = 30;
export const ROW_LENGTH = 5;
export const MAX_MANA_A_ROUND = 10;
export const ROWS = [0, 1, 2, 3] as const;
export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];

export interface Card extends Stats {
  readonly name: MinionName;
  readonly mana: number;
}

/** A card in a game. */
export interface Minion extends Card {
  /** Given before the shuffle, so it tells nothing of the order. `cardOf` finds its card. */
  readonly id: number;
  readonly frozen: boolean;
  readonly spent: boolean;
}

export interface HeroCard {
  readonly name: HeroName;
  /** What its ability costs. */
  readonly mana: number;
}

export interface Hero extends HeroCard {
  readonly health: number;
  readonly spent: boolean;
}

export interface Side {
  readonly hero: Hero;
  readonly mana: number;
  readonly hand: readonly Minion[];
  /** The whole of it, of which the first `drawn` have left. */
  readonly deck: readonly Minion[];
  readonly drawn: number;
}

export type Rows = readonly (readonly Minion[])[];

/** Never changed: a move gives a new one. */
export interface Duel {
  readonly sides: Readonly<Record<Player, Side>>;
  /** Player two's back and front rows, then player one's front and back. */
  readonly rows: Rows;
  readonly starter: Player;
  readonly turn: Player;
  readonly round: number;
  readonly winner?: Player;
}

export interface Position {
  /** The row. */
  readonly x: number;
  /** The place in it. */
  readonly y: number;
}

/** They have the protocol's names. */
export type Move =
  | { readonly command: 'endPlayerTurn' }
  | { readonly command: 'placeCard'; readonly handIdx: number }
  | {
      readonly command: 'cardUsesAttack' | 'cardUsesAbility';
      readonly cardAttacker: Position;
      readonly cardAttacked: Position;
    }
  | { readonly command: 'useAttackHero'; readonly cardAttacker: Position }
  | { readonly command: 'useHeroAbility'; readonly affectedRow: number };

export const END_TURN: Move = { command: 'endPlayerTurn' };

/** What a move did. Its minions are as they were before it. */
export type DuelEvent = { readonly player: Player } & (
  | { readonly type: 'placed'; readonly minion: Minion }
  | { readonly type: 'attacked'; readonly minion: Minion; readonly target: Minion }
  | { readonly type: 'struckHero'; readonly minion: Minion }
  | {
      readonly type: 'ability';
      readonly ability: MinionAbility;
      readonly minion: Minion;
      readonly target: Minion;
    }
  | { readonly type: 'heroAbility'; readonly ability: HeroAbility; readonly row: number }
  | { readonly type: 'died'; readonly minion: Minion }
  | { readonly type: 'turnEnded' }
);

export function otherThan(player: Player): Player {
  return player === 1 ? 2 : 1;
}

export function ownerOf(row: number): Player {
  return row < 2 ? 2 : 1;
}

export function frontRowOf(player: Player): number {
  return player === 1 ? 2 : 1;
}

export function rowFor({ name }: Card, player: Player): number {
  if (MINIONS[name].row === 'front') return frontRowOf(player);
  return player === 1 ? 3 : 0;
}

export function minionAt(rows: Rows, { x, y }: Position): Minion | undefined {
  return rows[x]?.[y];
}

export function minionsOf(rows: Rows, player: Player): Minion[] {
  return player === 1 ? [...rows[2]!, ...rows[3]!] : [...rows[0]!, ...rows[1]!];
}

export function positionOf(rows: Rows, id: number): Position | undefined {
  const x = rows.findIndex((row) => row.some((minion) => minion.id === id));
  return x < 0 ? undefined : { x, y: rows[x]!.findIndex((minion) => minion.id === id) };
}

export function idFor(player: Player, placeInDeck: number): number {
  return 2 * placeInDeck + player - 1;
}

/** Among the decks as they were handed in. */
export function cardOf<T>({ id }: Minion, decks: Readonly<Record<Player, readonly T[]>>): T {
  return decks[id % 2 === 0 ? 1 : 2][id >> 1]!;
}
