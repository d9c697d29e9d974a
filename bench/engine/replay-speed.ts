import { TICKS_PER_MINUTE } from '../../engine/core/tick';
import { playHeadless, replay } from '../../engine/typing';
import type { WordEntry } from '../../engine/words/word';
import { median } from '../statistics';
import { setupFrom } from './setup';

const REPEATS = 7;

/** How fast a logged run is played again, against real time and against a shorter run. */
export function reportReplaySpeed(bank: readonly WordEntry[]): void {
  const setup = setupFrom(bank, 3, 1);
  const bot = { wpm: 120, errorRate: 0.03, seed: 1 };
  const logs = [10, 60].map((minutes) => playHeadless(setup, bot, minutes * TICKS_PER_MINUTE).log);
  // In turns, so that a busy moment on the machine falls on both alike.
  const rounds = Array.from({ length: REPEATS }, () =>
    logs.map((log) => {
      const start = performance.now();
      replay(setup, log);
      return performance.now() - start;
    }),
  );
  const rows = logs.map((log, index) => ({
    minutes: log.endTick / TICKS_PER_MINUTE,
    ms: median(rounds.map((round) => round[index]!)),
  }));

  console.log(`\nReplaying a Level 3 run (median of ${REPEATS})`);
  console.table(
    rows.map(({ minutes, ms }) => ({
      minutes,
      'times real time': Math.round((minutes * 60_000) / ms),
      'cost against 10 minutes': Number((ms / rows[0]!.ms).toFixed(1)),
    })),
  );
}
