import { HEROES, MINIONS } from './cards';
import {
  type Duel,
  type Minion,
  minionsOf,
  otherThan,
  type Player,
  PLAYERS,
  ROW_LENGTH,
  rowFor,
} from './state';

/** No moves of both players together could ever hurt a hero. */
export function isDeadPosition(duel: Duel): boolean {
  return !PLAYERS.some((player) => canHurt(duel, player));
}

// Mana never runs out and tanks can be worn down, so all that it takes is one point of attack.
// The Cursed One gives none to a minion that has none: that one dies of it.
function canHurt(duel: Duel, player: Player): boolean {
  const canRally = HEROES[duel.sides[player].hero.name].ability === 'rally';
  const minions = forcesOf(duel, player, canRemove(duel, otherThan(player)));
  return minions.some(({ attackDamage }) => attackDamage > 0 || canRally);
}

/** Other than by attacking. */
function canRemove(duel: Duel, player: Player): boolean {
  const canSlay = HEROES[duel.sides[player].hero.name].ability === 'slay';
  return (
    canSlay || forcesOf(duel, player, true).some(({ name }) => MINIONS[name].ability === 'invert')
  );
}

/** Those on the table, and those that could still get there. */
function forcesOf({ sides, rows }: Duel, player: Player, canBeMadeRoom: boolean): Minion[] {
  const { hand, deck, drawn } = sides[player];
  const reserves = [...hand, ...deck.slice(drawn)].filter(
    (card) => canBeMadeRoom || rows[rowFor(card, player)]!.length < ROW_LENGTH,
  );
  return [...minionsOf(rows, player), ...reserves];
}
