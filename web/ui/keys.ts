/** The `keyCode` of a press that an IME has taken. */
const IME_KEY_CODE = 229;

export function belongsToIme(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends the composition first
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** A shortcut of the browser's, or a key that a dialog or the focused control has its own use for. */
export function isForControl({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element) || key === 'Escape') return false;
  // A closed list would take letters for a search, and change its choice.
  if (target.matches('select')) return key.length > 1 || key === ' ';
  if (target.matches('ol, ul')) return key.startsWith('Arrow') || key === ' ';
  return target.matches('button, a') && (key === 'Enter' || key === ' ');
}

/** Where focus in a text field would raise a keyboard over the game. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** A dialog that was clicked in hands the focus back without the caret, and keys then type nothing. */
export function giveCaret(field: HTMLInputElement | null): void {
  field?.blur();
  field?.focus({ preventScroll: true });
}
