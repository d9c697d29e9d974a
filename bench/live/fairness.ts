import { Random } from '../../engine/core/random';
import { TICKS_PER_SECOND } from '../../engine/core/tick';
import { type RoomClue, type RoundSetup, RULES_VERSION, SeatGame } from '../../engine/live';
import { mean, rounded } from '../statistics';
import { SETTINGS, typistOf, WORDS } from './client';

const ROUNDS = 200;

interface Style {
  readonly wpm: number;
  readonly known: number;
  /** The player types at 8 WPM for this long. */
  readonly slowSeconds?: number;
  /** The player remembers a word once a miss has shown it. */
  readonly learns?: boolean;
}

export function reportFairness(): void {
  const slow = { wpm: 15, known: 0.9 };
  const fast = { wpm: 70, known: 0.6 };
  const honest = { wpm: 60, known: 0.8 };
  console.log(`\nLive under Fair scoring, ${ROUNDS} rounds each`);
  console.table([
    compare('15 WPM and 90%, against 70 WPM and 60%', slow, fast),
    compare('The same in 1 minute', slow, fast, { minutes: 1 }),
    compare(
      'The same on 20 words, which both learn as they play',
      { ...slow, learns: true },
      { ...fast, learns: true },
      { words: WORDS.slice(0, 20) },
    ),
    compare('The same under Even', slow, fast, { scoring: 'even' }),
    ...(['copy', 'translation'] as RoomClue[]).map((clue) =>
      compare(`A slow first 30 s, against none (${clue})`, { ...honest, slowSeconds: 30 }, honest, {
        clue,
      }),
    ),
    compare('Slow throughout, against not', { ...honest, slowSeconds: 180 }, honest),
  ]);
}

function compare(
  what: string,
  first: Style,
  second: Style,
  more: Partial<RoundSetup> = {},
): object {
  const scores = Array.from({ length: ROUNDS }, (_, seed) => {
    const setup: RoundSetup = {
      ...SETTINGS,
      clue: 'translation',
      minutes: 3,
      rulesVersion: RULES_VERSION,
      seed,
      words: WORDS,
      ...more,
    };
    return [scoreOf(setup, first), scoreOf(setup, second)] as const;
  });
  return {
    what,
    'first wins, %': rounded(
      (100 * scores.filter(([one, other]) => one > other).length) / ROUNDS,
      0,
    ),
    'score ratio': rounded(
      mean(scores.map(([one]) => one)) / mean(scores.map(([, other]) => other)),
    ),
  };
}

/** Two players who know an equal share know the same words. Otherwise their words are drawn apart. */
function scoreOf(setup: RoundSetup, { wpm, known, slowSeconds = 0, learns }: Style): number {
  const random = new Random(1000 * setup.seed + 100 * known);
  const words = new Set(
    random.sample(setup.words, Math.round(known * setup.words.length)).map(({ text }) => text),
  );
  const knows = (word: string): boolean => words.has(word);
  const slowTypist = typistOf(setup, 8, setup.seed, knows);
  const typist = typistOf(setup, wpm, setup.seed, knows);
  const game = new SeatGame(setup);
  while (game.tick < setup.minutes * 60 * TICKS_PER_SECOND) {
    game.step();
    (game.tick < slowSeconds * TICKS_PER_SECOND ? slowTypist : typist).play(game);
    for (const event of game.takeStageEvents())
      if (learns && event.type === 'exposed') words.add(event.text);
  }
  return game.standing().score;
}
