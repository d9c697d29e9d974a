import { TICKS_PER_MINUTE, TICKS_PER_SECOND } from '../core/tick';
import { type Award, awardsOf } from './awards';
import type { RoundSetup } from './rules';
import { type Standing, sumOf } from './score';

const LEADERS = 10;
export const PODIUM = 3;
const HARDEST_WORDS = 10;
/** The boss has this much health for each second of each seat. A room that knows most of the words beats it near the end. */
const BOSS_HEALTH = { fair: { copy: 9, recall: 6.5 }, even: { copy: 18, recall: 10 } };

export interface Entrant {
  readonly seatId: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly team: number;
  /** The seat came at this tick of the round. */
  readonly firstTick: number;
  readonly standing: Standing;
}

export interface Row
  extends
    Pick<Entrant, 'seatId' | 'name' | 'isBot' | 'team'>,
    Pick<Standing, 'score' | 'hits' | 'misses' | 'combo' | 'maxCombo' | 'accuracy'> {
  /** Equal scores share a place. */
  readonly place: number;
}

export interface TeamRow {
  readonly team: number;
  readonly size: number;
  readonly score: number;
  readonly place: number;
}

export interface Board {
  /** The best is first, here and in `teams`. */
  readonly rows: readonly Row[];
  readonly teams?: readonly TeamRow[];
  readonly boss?: { readonly health: number; readonly left: number };
  /** Each word comes with the number of seats that had trouble with it. */
  readonly hardest: readonly {
    readonly word: number;
    readonly text: string;
    readonly clue?: string;
    readonly seats: number;
  }[];
  readonly awards: readonly Award[];
}

/** `tick` is the round's. */
export function boardOf(setup: RoundSetup, entrants: readonly Entrant[], tick: number): Board {
  const ranked = [...entrants].sort(
    (a, b) => b.standing.score - a.standing.score || a.seatId - b.seatId,
  );
  // A seat whose page was closed before the round must not weigh on its team or strengthen the boss.
  const present = ranked.filter(({ standing }) => standing.progress > 0);
  let place = 0;
  const rows = ranked.map(({ seatId, name, isBot, team, standing }, rank): Row => {
    const { score, hits, misses, combo, maxCombo, accuracy } = standing;
    if (score !== ranked[rank - 1]?.standing.score) place = rank + 1;
    return { seatId, name, isBot, team, score, hits, misses, combo, maxCombo, accuracy, place };
  });
  return {
    rows,
    teams: setup.game === 'teams' ? rankTeams(setup, ranked, present, tick) : undefined,
    boss: setup.game === 'boss' ? bossOf(setup, present) : undefined,
    hardest: hardestOf(setup, ranked),
    awards: awardsOf(ranked),
  };
}

/**
 * Gives the rows for the projector. If the whole room fits there, its lower half comes by name and
 * with no places, so that the order never shows who is last.
 */
export function leadersOf(rows: readonly Row[]): { row: Row; isRanked: boolean }[] {
  const ranked = rows.length > LEADERS ? LEADERS : Math.max(1, Math.floor(rows.length / 2));
  const others = rows.slice(ranked, LEADERS).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return [...rows.slice(0, ranked), ...others].map((row, rank) => ({
    row,
    isRanked: rank < ranked,
  }));
}

/** All who share a place stand on its step, and nobody stands there with no points. */
export function podiumOf(rows: readonly Row[]): Row[] {
  return rows.filter(({ place, score }) => place <= PODIUM && score > 0);
}

/** A team's score is its members' mean. A latecomer counts for their share of the round. */
function rankTeams(
  { teams }: RoundSetup,
  all: readonly Entrant[],
  present: readonly Entrant[],
  tick: number,
): TeamRow[] {
  const rows = Array.from({ length: teams }, (_, team) => {
    const members = present.filter((one) => one.team === team);
    const shares = sumOf(members.map(({ firstTick }) => 1 - firstTick / Math.max(1, tick)));
    const score = Math.round(
      sumOf(members.map(({ standing }) => standing.score)) / Math.max(1, shares),
    );
    return { team, size: all.filter((one) => one.team === team).length, score };
  })
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.score - a.score);
  return rows.map(({ team, size, score }) => ({
    team,
    size,
    score,
    place: rows.findIndex((one) => one.score === score) + 1,
  }));
}

function bossOf(
  { minutes, scoring, clue }: RoundSetup,
  present: readonly Entrant[],
): Board['boss'] {
  const roundTicks = minutes * TICKS_PER_MINUTE;
  const ticks = Math.max(roundTicks, sumOf(present.map(({ firstTick }) => roundTicks - firstTick)));
  const health = Math.round(
    (ticks * BOSS_HEALTH[scoring][clue === 'copy' ? 'copy' : 'recall']) / TICKS_PER_SECOND,
  );
  return {
    health,
    left: Math.max(0, health - sumOf(present.map(({ standing }) => standing.score))),
  };
}

function hardestOf({ words }: RoundSetup, entrants: readonly Entrant[]): Board['hardest'] {
  const counts = new Map<number, number>();
  for (const { standing } of entrants)
    for (const word of standing.hardWords) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, HARDEST_WORDS)
    .map(([word, seats]) => ({
      word,
      text: words[word]!.text,
      clue: words[word]!.clue?.text,
      seats,
    }));
}
