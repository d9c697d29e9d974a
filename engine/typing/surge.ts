import type { Level } from '../words/word';
import {
  LEVEL_RULES,
  MAX_RUN_TICKS,
  MIN_INTERVAL_TICKS,
  type Pace,
  WAVE_INTERVAL_PERCENT,
  WAVE_SPEED_PERCENT,
  WAVE_TICKS,
} from './rules';

/** Each wave's pace, from the level's own. */
export const SURGE_WAVES: Readonly<Record<Level, readonly Pace[]>> = {
  1: wavesFrom(LEVEL_RULES[1]),
  2: wavesFrom(LEVEL_RULES[2]),
  3: wavesFrom(LEVEL_RULES[3]),
};

function wavesFrom({ spawnIntervalTicks, fallPxPerSecond }: Pace): Pace[] {
  const length = MAX_RUN_TICKS / WAVE_TICKS + 1;
  const speeds = compound(fallPxPerSecond, WAVE_SPEED_PERCENT, length);
  return compound(spawnIntervalTicks, WAVE_INTERVAL_PERCENT, length).map((ticks, wave) => ({
    spawnIntervalTicks: Math.max(MIN_INTERVAL_TICKS, ticks),
    fallPxPerSecond: speeds[wave]!,
  }));
}

/** Exact fractions, each rounded once and half up, so that every JavaScript engine agrees. */
function compound(base: number, percent: number, length: number): number[] {
  let over = BigInt(base);
  let under = 1n;
  return Array.from({ length }, () => {
    const rounded = (2n * over + under) / (2n * under);
    [over, under] = [over * BigInt(percent), under * 100n];
    return Number(rounded);
  });
}
