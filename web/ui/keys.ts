/** A key press that an input method editor (IME) handles has this `keyCode`. */
const IME_KEY_CODE = 229;

export function belongsToIme(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends the composition first
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** Says whether a key press is meant for the browser, an open dialog or the focused control. */
export function isForControl({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element) || key === 'Escape') return false;
  // Letters go to the game, because a closed select would use them to change its choice.
  if (target.matches('select')) return key.length > 1 || key === ' ';
  if (target.matches('ol, ul')) return key.startsWith('Arrow') || key === ' ';
  return target.matches('button, a') && (key === 'Enter' || key === ' ');
}

/** On a touch screen, focusing a text field opens a keyboard that covers the game. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/**
 * Focuses a field again. After a click in a dialog, the browser returns the focus without the
 * caret, and keys then type nothing.
 */
export function refocusField(field: HTMLInputElement | null): void {
  field?.blur();
  field?.focus({ preventScroll: true });
}

/** Use it as `onClickCapture`. The second click of a double click then presses no button. */
export function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
