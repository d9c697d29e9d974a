import { MINIONS } from './cards';
import { refuse, refuseTired } from './refusals';
import { type Duel, END_TURN, type Move, ownerOf, type Position, ROWS } from './state';

/** Every move that would not be refused. Ending the turn comes last. */
export function legalMoves(duel: Duel): Move[] {
  const { sides, turn, rows } = duel;
  const moves: Move[] = sides[turn].hand.map((_, handIdx) => ({ command: 'placeCard', handIdx }));
  const positions: Position[] = [];
  rows.forEach((row, x) => row.forEach((_, y) => positions.push({ x, y })));

  for (const cardAttacker of positions) {
    const minion = rows[cardAttacker.x]![cardAttacker.y]!;
    if (ownerOf(cardAttacker.x) !== turn || refuseTired(minion)) continue;
    moves.push({ command: 'useAttackHero', cardAttacker });
    for (const cardAttacked of positions) {
      moves.push({ command: 'cardUsesAttack', cardAttacker, cardAttacked });
      if (MINIONS[minion.name].ability)
        moves.push({ command: 'cardUsesAbility', cardAttacker, cardAttacked });
    }
  }
  for (const affectedRow of ROWS) moves.push({ command: 'useHeroAbility', affectedRow });
  moves.push(END_TURN);
  return moves.filter((move) => refuse(duel, move) === undefined);
}
