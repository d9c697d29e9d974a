import { type Bot, DECK_NAMES, HERO_NAMES, type Loadout, simulate } from '../../engine/duel';
import { rounded } from '../statistics';

const GAMES = 400;
const SEED = 2026;

export function reportBots(): void {
  const pairs: [Bot, Bot, number?][] = [
    ['hard', 'random', 95],
    ['hard', 'greedy', 60],
    ['hard', 'medium'],
    ['medium', 'easy'],
    ['easy', 'random'],
  ];
  console.log(`\nDuel's bots over ${GAMES} games, with sides swapped, and decks and heroes drawn`);
  console.table(
    pairs.map(([bot, against, least]) => {
      const { wins, draws } = simulate([{ bot }, { bot: against }], GAMES, SEED);
      return { bot, against, 'wins %': percent(wins[0], GAMES), draws, 'at least': least ?? '' };
    }),
  );
}

/** Every deck and hero meets every other, both played by the strongest bot. */
export function reportKits(): void {
  const kits: Loadout[] = DECK_NAMES.flatMap((deck) => HERO_NAMES.map((hero) => ({ deck, hero })));
  const gamesAPair = 2 * Math.ceil(GAMES / (kits.length - 1) / 2);
  const wins = kits.map(() => 0);
  const totals = { games: 0, draws: 0, starterWins: 0, rounds: 0 };
  kits.forEach((one, first) => {
    for (let second = first + 1; second < kits.length; second++) {
      const seed = SEED + first * kits.length + second;
      const result = simulate(
        [
          { bot: 'hard', ...one },
          { bot: 'hard', ...kits[second] },
        ],
        gamesAPair,
        seed,
      );
      wins[first]! += result.wins[0];
      wins[second]! += result.wins[1];
      for (const name of ['games', 'draws', 'starterWins', 'rounds'] as const)
        totals[name] += result[name];
    }
  });

  const games = gamesAPair * (kits.length - 1);
  const rowOf = (deck: number): object =>
    Object.fromEntries(
      HERO_NAMES.map((hero, place) => [
        hero,
        percent(wins[deck * HERO_NAMES.length + place]!, games),
      ]),
    );
  console.log(`\nWins in a hundred, of ${games} games against the rest (at most 65)`);
  console.table(Object.fromEntries(DECK_NAMES.map((deck, place) => [deck, rowOf(place)])));
  console.table([
    {
      'draws %': percent(totals.draws, totals.games),
      'won by the starter %': percent(totals.starterWins, totals.games),
      'mean rounds': rounded(totals.rounds / totals.games, 1),
    },
  ]);
}

function percent(count: number, of: number): number {
  return rounded((100 * count) / of, 1);
}
