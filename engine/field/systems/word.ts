import { LANDING_Y_PX, MAX_KEY_WAIT_TICKS, UNITS_PER_PX } from '../constants';
import { penaliseMiss } from '../scoring';
import { beginsOpenWord } from '../text-input';
import { type FieldWorld, positionPx, removeEntities, wordsOnField } from '../world';

/** Removes the words that have reached the floor, and applies the penalty for each miss. */
export function wordSystem(world: FieldWorld): void {
  const { Position, Word } = world.components;
  const hasLanded = (word: number): boolean =>
    !Word.targeted[word] && Position.y[word]! >= LANDING_Y_PX * UNITS_PER_PX;
  // In most ticks no word lands, and then the words need not be sorted.
  if (!world.words.some(hasLanded)) return;
  for (const word of wordsOnField(world).filter(hasLanded)) {
    const queued = Word.queued[word]!;
    world.events.push({ type: 'missed', text: queued.word, ...positionPx(world, word) });
    removeEntities(world, [word]);
    penaliseMiss(world, queued);
    world.ruleset.pacer.onMiss?.(queued);

    const wasBeingTyped = queued.key.startsWith(world.ruleset.fold(world.text));
    if (world.text !== '' && wasBeingTyped && !beginsOpenWord(world, world.text)) {
      world.text = '';
      world.keyDueUntilTick = world.tick + MAX_KEY_WAIT_TICKS;
    }
  }
}
