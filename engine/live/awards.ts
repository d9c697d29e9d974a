import type { Standing } from './score';

const MIN_HITS = 3;
const MEASURES = {
  improved: ({ gain }: Standing): number => gain,
  accurate: ({ accuracy }: Standing): number => accuracy,
  streak: ({ maxCombo }: Standing): number => maxCombo,
};
export type AwardName = keyof typeof MEASURES;

export interface Award {
  readonly award: AwardName;
  readonly name: string;
  readonly figure: number;
}

interface Candidate {
  readonly name: string;
  readonly isBot: boolean;
  readonly standing: Standing;
}

/** The seats are ranked. Among equals an award goes to a seat that has none yet, and then to the lower one. */
export function awardsOf(ranked: readonly Candidate[]): Award[] {
  const candidates = ranked
    .filter(({ isBot, standing }) => !isBot && standing.hits >= MIN_HITS)
    .reverse();
  const winners = new Set<Candidate>();
  return Object.entries(MEASURES).flatMap(([award, measure]) => {
    const figure = Math.max(0, ...candidates.map(({ standing }) => measure(standing)));
    if (figure === 0) return [];
    const best = candidates.filter((one) => measure(one.standing) === figure);
    const winner = best.find((one) => !winners.has(one)) ?? best[0]!;
    winners.add(winner);
    return { award: award as AwardName, name: winner.name, figure };
  });
}
