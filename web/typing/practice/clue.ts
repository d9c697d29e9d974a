import type { PlayableWord } from '../../../engine/words/word';
import { ownTranslation } from '../../core/translate';
import type { Clue } from './choice';

/** What stands for a word in Recall. One kind does for the other, and neither gives the word away. */
export function clueFor(
  { word, meaning, translations = {} }: PlayableWord,
  kind: Clue,
): string | undefined {
  if (kind === 'word') return undefined;
  const translation =
    ownTranslation(translations) ?? (Object.values(translations).join(' · ') || undefined);
  const clue = kind === 'meaning' ? (meaning ?? translation) : (translation ?? meaning);
  const itself = new RegExp(
    `(?<!\\p{L})${word.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')}(?!\\p{L})`,
    'giu',
  );
  return clue?.toLowerCase() === word ? clue : clue?.replace(itself, '…');
}
