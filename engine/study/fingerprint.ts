import { hashOf } from '../core/text';
import type { Card } from './card';
import type { Question } from './course';

/**
 * Names a question as it was shown: its text, its options in any order, and which one is right.
 * It comes from the content, so it holds offline, and again after an edit has been undone.
 */
export function fingerprintOf({
  text,
  options,
  right,
}: Pick<Card, 'text' | 'options' | 'right'>): number {
  return hashOf(JSON.stringify([text, options[right], [...options].sort()]));
}

/** One fingerprint for each of the question's languages. */
export function fingerprintsOf({ wordings }: Question): number[] {
  return wordings.map(({ text, options, correct }) =>
    fingerprintOf({ text, options, right: correct - 1 }),
  );
}
