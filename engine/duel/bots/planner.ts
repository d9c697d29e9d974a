import { playLegal } from '../duel';
import { type Duel, END_TURN, type Move } from '../state';
import { judge } from './judge';
import { actionsIn, bestMove, playTurn } from './simple';

/** How many part-played turns are followed further. */
const BEAM = 8;
/** How many whole turns are tried against the replies. */
const FINALISTS = 8;
const TURNS_AHEAD = 2;

interface Line {
  readonly duel: Duel;
  readonly moves: readonly Move[];
  readonly worth: number;
}

/**
 * A beam search finds the best few ways to play the whole turn. Each is then played on, the other
 * side's reply included, and the one that comes out best is taken.
 */
export function* planTurn(start: Duel): Generator<void, readonly Move[]> {
  const lines = yield* searchTurn(start);
  let chosen = lines[0]!;
  let most = -Infinity;
  for (const line of lines.slice(0, FINALISTS)) {
    if (line.duel.winner) return line.moves;
    let { duel } = playLegal(line.duel, END_TURN);
    let worth = line.worth;
    for (let turn = 0; turn < TURNS_AHEAD; turn++) {
      ({ duel } = yield* playTurn(duel, bestMove));
      worth += judge(duel, start.turn);
    }
    if (worth > most) [chosen, most] = [line, worth];
  }
  return [...chosen.moves, END_TURN];
}

/** Best first. */
function* searchTurn(start: Duel): Generator<void, Line[]> {
  const byWorth = (a: Line, b: Line): number => b.worth - a.worth;
  const all: Line[] = [{ duel: start, moves: [], worth: judge(start, start.turn) }];
  for (let beam = [...all]; beam.length > 0;) {
    // Lines of one length and one worth are nearly always the same moves in another order.
    const longer = new Map<number, Line>();
    for (const { duel: before, moves, worth: worthBefore } of beam) {
      for (const move of actionsIn(before)) {
        const { duel } = playLegal(before, move);
        const worth = judge(duel, start.turn);
        if (worth !== worthBefore && !longer.has(worth))
          longer.set(worth, { duel, moves: [...moves, move], worth });
      }
      yield;
    }
    beam = [...longer.values()].sort(byWorth).slice(0, BEAM);
    all.push(...beam);
  }
  return all.sort(byWorth);
}
