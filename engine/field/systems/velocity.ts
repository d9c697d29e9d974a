import { FEVER_SLOWDOWN } from '../constants';
import type { FieldWorld } from '../world';

/**
 * Sets how far each word falls in the next tick. It runs last, so that Fever acts with no delay.
 */
export function velocitySystem(world: FieldWorld): void {
  const { Velocity, Word } = world.components;
  const slowdown = world.tick < world.feverEndTick ? FEVER_SLOWDOWN : 1;
  for (const word of world.words) {
    Velocity.y[word] = Math.floor(Word.speed[word]! / slowdown);
  }
}

/**
 * Changes the speed of the words that are already falling. The change takes effect when
 * `velocitySystem` next runs.
 */
export function setSpeedOfAllWords(world: FieldWorld, pxPerSecond: number): void {
  const { Word } = world.components;
  for (const word of world.words) Word.speed[word] = pxPerSecond;
}
