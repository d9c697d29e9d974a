import { TypingGame } from './game';
import { fromEntry, type InputLog, LOG_VERSION } from './input-log';
import type { RunResult } from './result';
import type { Setup } from './world';

/** Plays a logged run again. One set-up and one log always give one result. */
export function replay(
  setup: Setup,
  log: InputLog,
  afterTick?: (game: TypingGame) => void,
): RunResult {
  if (log.version !== LOG_VERSION) throw new RangeError(`Log version ${log.version} is unknown.`);
  const game = new TypingGame(setup);
  const playTo = (tick: number): void => {
    while (game.tick < tick && !game.over) {
      game.step();
      afterTick?.(game);
    }
  };

  for (const entry of log.entries) {
    playTo(game.tick + entry[0]);
    game.input(fromEntry(entry, game.text));
  }
  playTo(log.endTick);
  return game.finish();
}
