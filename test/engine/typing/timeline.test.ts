import fc from 'fast-check';
import { playHeadless, traceRun } from '../../../engine/typing';
import { deckOf, plainDeck, setupOf, TestGame } from '../../support/game';

test('Fever and misses are marked at their ticks', () => {
  const game = new TestGame(3);
  game.miss();
  const missTick = game.tick;
  game.hit(20);
  const feverTick = game.tick;
  game.wait(100);
  expect(traceRun(setupOf(3), game.log())).toMatchObject({
    missTicks: [missTick],
    fevers: [{ fromTick: feverTick, toTick: feverTick + 100 }],
  });
});

test('the pace follows the player, who keeps up and then stops', () => {
  const game = new TestGame(1);
  game.hit(30);
  game.wait(20 * 60);
  const { pace } = traceRun(setupOf(1), game.log());
  expect(pace[30]).toMatchObject({ tick: 30 * 60, wpm: 30 });
  expect(pace.at(-1)).toEqual({ tick: game.tick, wpm: 0, typingSpeedWpm: null });
});

test("a steady typist's line stays near the result's typing speed", () => {
  const setup = setupOf(2, plainDeck(90).slice(10));
  const { log, result } = playHeadless(setup, { wpm: 60, errorRate: 0, seed: 1 }, 3 * 3600);
  for (const { typingSpeedWpm } of traceRun(setup, log).pace) {
    expect(Math.abs(typingSpeedWpm - result.typingSpeedWpm)).toBeLessThan(5);
  }
});

test.each([1, 2, 3, 4, 5])(
  'a steady 10 WPM reads as about 10 while words land, seed %i',
  (seed) => {
    const setup = setupOf(
      1,
      deckOf('cat', 'house', 'tree', 'window', 'sun', 'bread', 'milk'),
      seed,
    );
    const { log, result } = playHeadless(setup, { wpm: 10, errorRate: 0, seed });
    expect(result.reason).toBe('defeated');
    const speeds = traceRun(setup, log).pace.map(({ typingSpeedWpm }) => typingSpeedWpm);
    expect(new Set(speeds)).toEqual(new Set([10]));
    expect(Math.abs(result.typingSpeedWpm - 10)).toBeLessThanOrEqual(1);
  },
);

test('a run of any length gives at most 121 points, from its first tick to its last', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(130), fc.nat(20_000)), (ticks) => {
      const setup = setupOf(2);
      const { log } = playHeadless(setup, { wpm: 45, errorRate: 0.1, seed: ticks }, ticks);
      const times = traceRun(setup, log).pace.map(({ tick }) => tick);
      expect(times.length).toBeLessThanOrEqual(121);
      expect([times[0], times.at(-1)]).toEqual([0, log.endTick]);
      expect(new Set(times).size).toBe(times.length);
    }),
    { numRuns: 20 },
  );
});
