import { play } from './duel';
import { legalMoves } from './legal-moves';
import { type Duel, type Move, PLAYERS } from './state';

/** The legal moves that do something. The page offers only these. */
export function usefulMoves(duel: Duel): Move[] {
  return legalMoves(duel).filter((move) => !isWasted(duel, move));
}

/** The rules accept this move, but it would only spend mana or an action. */
export function isWasted(duel: Duel, move: Move): boolean {
  if (move.command === 'endPlayerTurn') return false;
  const played = play(duel, move);
  return 'duel' in played && describeForces(played.duel) === describeForces(duel);
}

/** All that a move can change, other than what pays for it. */
function describeForces({ rows, sides }: Duel): string {
  const minions = rows
    .flat()
    .map(({ id, attackDamage, health, frozen }) => [id, attackDamage, health, frozen]);
  return JSON.stringify([minions, PLAYERS.map((player) => sides[player].hero.health)]);
}
