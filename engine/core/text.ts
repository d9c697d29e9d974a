/** Splits into code points: the unit of every length limit here, and of MySQL's `varchar`. */
export function characters(text: string): string[] {
  return Array.from(text);
}

/** Controls, line breaks, text-direction overrides and halves of a surrogate pair. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export function hasControlCharacter(text: string): boolean {
  return CONTROL.test(text);
}
