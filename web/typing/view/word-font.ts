import { token } from '../../ui/tokens';

/** IBM Plex Mono advances 0.6 em, so this size all but fills the rules' 17 pixels a character. */
export const WORD_FONT_PX = 28;
export const WORD_LETTER_SPACING_PX = 0.2;

export function wordFont(): string {
  return `600 ${WORD_FONT_PX}px ${token('font-mono')}`;
}
