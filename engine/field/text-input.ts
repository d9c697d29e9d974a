import { characters } from '../core/text';
import { insertedRange } from './inserted-range';
import { fireAt } from './systems/projectile';
import { type FieldWorld, wordsOnField } from './world';

/** Takes the text box's new value, and judges each character that the change put in. */
export function editText(world: FieldWorld, text: string): void {
  const after = characters(text);
  const { start, end } = insertedRange(characters(world.text), after);
  const tail = after.slice(end).join('');
  for (let typed = start + 1; typed <= end; typed++) {
    // Matching trims spaces, so a stray space counts neither as right nor as wrong.
    if (after[typed - 1]!.trim() === '') continue;
    const soFar = after.slice(0, typed).join('') + tail;
    if (beginsOpenWord(world, soFar)) {
      world.tally.typedCharacters += 1;
      world.tally.correctCharacters += 1;
    } else countTypingError(world, soFar);
  }
  if (text !== world.text) world.keyDueUntilTick = 0;
  world.text = text;
}

/** Handles Enter. It shoots the word that the text names, if any, and clears the text box. */
export function submitText(world: FieldWorld): void {
  const { Word } = world.components;
  const { text } = world;
  const key = world.ruleset.fold(text);
  world.text = '';
  if (key === '') return;

  const target = openWords(world).find((word) => Word.queued[word]!.key === key);
  if (target === undefined) countTypingError(world, text);
  else fireAt(world, target);
}

export function beginsOpenWord(world: FieldWorld, text: string): boolean {
  const { Word } = world.components;
  const key = world.ruleset.fold(text);
  return world.words.some((word) => !Word.targeted[word] && Word.queued[word]!.key.startsWith(key));
}

/** Text that is typed with the wrong keyboard layout does not count as an error. */
function countTypingError(world: FieldWorld, text: string): void {
  if (!world.ruleset.queue.isWrongLayout(text)) world.tally.typedCharacters += 1;
}

/** A word is open while it can still be shot. */
function openWords(world: FieldWorld): number[] {
  return wordsOnField(world).filter((word) => !world.components.Word.targeted[word]);
}
