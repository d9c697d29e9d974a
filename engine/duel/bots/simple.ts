import type { Random } from '../../core/random';
import { MINIONS } from '../cards';
import { playLegal } from '../duel';
import { legalMoves } from '../legal-moves';
import { type Duel, END_TURN, minionAt, type Move } from '../state';
import { judge } from './judge';

/** Chooses one move at a time. */
export type Policy = (duel: Duel, random: Random) => Move;

export const anyMove: Policy = (duel, random): Move => random.sample(legalMoves(duel), 1)[0]!;

/** The dearest affordable cards first, then everything at the weakest tank, else at the hero. */
export const greedyMove: Policy = (duel): Move => {
  const urge = (move: Move): number => {
    if (move.command === 'placeCard') return 2e6 + duel.sides[duel.turn].hand[move.handIdx]!.mana;
    if (move.command === 'useAttackHero') return 1;
    const target = move.command === 'cardUsesAttack' && minionAt(duel.rows, move.cardAttacked);
    return target && MINIONS[target.name].isTank ? 1e6 - target.health : 0;
  };
  return best(legalMoves(duel), urge, 0);
};

/** Any move that does some good. */
export const helpfulMove: Policy = (duel, random): Move => {
  const now = judge(duel, duel.turn);
  const helpful = actionsIn(duel).filter((move) => outlookOf(duel, move) > now);
  return random.sample(helpful, 1)[0] ?? END_TURN;
};

/** The move that does the most good at once. */
export function bestMove(duel: Duel): Move {
  return best(actionsIn(duel), (move) => outlookOf(duel, move), judge(duel, duel.turn));
}

/** Its legal moves but for ending the turn. */
export function actionsIn(duel: Duel): Move[] {
  return legalMoves(duel).slice(0, -1);
}

/** Follows a policy to the end of the turn, or of the game. It pauses after each move. */
export function* playTurn(
  start: Duel,
  choose: (duel: Duel) => Move,
): Generator<void, { duel: Duel; moves: Move[] }> {
  const moves = [];
  let duel = start;
  while (!duel.winner && duel.turn === start.turn) {
    moves.push(choose(duel));
    duel = playLegal(duel, moves.at(-1)!).duel;
    yield;
  }
  return { duel, moves };
}

function outlookOf(duel: Duel, move: Move): number {
  return judge(playLegal(duel, move).duel, duel.turn);
}

/** Ends the turn unless a move rates above `least`. */
function best(moves: readonly Move[], rate: (move: Move) => number, least: number): Move {
  let chosen = END_TURN;
  let most = least;
  for (const move of moves) {
    const rating = rate(move);
    if (rating > most) [chosen, most] = [move, rating];
  }
  return chosen;
}
