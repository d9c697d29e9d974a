import { removeEntity } from 'bitecs';
import { wordKey } from '../../words/normalise';
import { LANDING_Y_PX, UNITS_PER_PX } from '../rules';
import { countMiss } from '../scoring';
import { positionPx, type TypingWorld, wordsOnScreen } from '../world';
import { beginsOpenWord } from './input';

/** Takes away the words that have reached the floor, and charges for them. */
export function wordSystem(world: TypingWorld): void {
  const { Position, Word } = world.components;
  for (const word of wordsOnScreen(world)) {
    if (Word.targeted[word] || Position.y[word]! < LANDING_Y_PX * UNITS_PER_PX) continue;
    const card = Word.card[word]!;
    world.events.push({ type: 'missed', text: card.word, ...positionPx(world, word) });
    removeEntity(world, word);
    countMiss(world, card);
    world.coach?.noteMiss(card);

    const wasBeingTyped = card.key.startsWith(wordKey(world.text));
    if (wasBeingTyped && !beginsOpenWord(world, world.text)) world.text = '';
  }
}
