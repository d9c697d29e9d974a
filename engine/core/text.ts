/** Splits into code points: the unit of every length limit here, and of MySQL's `varchar`. */
export function characters(text: string): string[] {
  return Array.from(text);
}

/** Controls, line breaks, text-direction overrides and halves of a surrogate pair. */
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export function hasControlCharacter(text: string): boolean {
  return CONTROL.test(text);
}

/** 32-bit FNV-1a. For an order that looks random and never changes; it keeps no secret. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
