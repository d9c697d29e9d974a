import type { Random } from '../../core/random';
import type { Move } from '../state';
import { imagine, type View } from '../view';
import { planTurn } from './planner';
import { anyMove, bestMove, greedyMove, helpfulMove, playTurn, type Policy } from './simple';

export const STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type Strength = (typeof STRENGTHS)[number];
/** The last two are yardsticks. */
export const BOTS = [...STRENGTHS, 'random', 'greedy'] as const;
export type Bot = (typeof BOTS)[number];

const POLICIES: Record<Exclude<Bot, 'hard'>, Policy> = {
  easy: helpfulMove,
  medium: bestMove,
  random: anyMove,
  greedy: greedyMove,
};

/**
 * The rest of the turn, from the bot's own view. It pauses after every few dozen positions, so that
 * a page can spread it over frames.
 */
export function* think(bot: Bot, view: View, random: Random): Generator<void, readonly Move[]> {
  if (bot === 'hard') return yield* planTurn(imagine(view));
  return (yield* playTurn(imagine(view), (duel) => POLICIES[bot](duel, random))).moves;
}

/** With no pause. */
export function decide(bot: Bot, view: View, random: Random): readonly Move[] {
  const thought = think(bot, view, random);
  for (;;) {
    const { done, value } = thought.next();
    if (done) return value;
  }
}
