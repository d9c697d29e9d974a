import type { Run } from './run';

/** Connects the keyboard and the window to a run, until `signal` aborts. */
export function bindControls(run: Run, field: HTMLInputElement, signal: AbortSignal): void {
  const options = { signal };

  // The field's value is the input, never a key's name, so dead keys and IMEs just work.
  field.addEventListener(
    'input',
    () => {
      run.input({ type: 'edit', text: field.value });
      showText(run, field);
    },
    options,
  );
  for (const type of ['paste', 'drop']) {
    field.addEventListener(type, (event) => event.preventDefault(), options);
  }

  window.addEventListener('keydown', (event) => onKeyDown(run, field, event), options);
  window.addEventListener('blur', run.pause, options);
  document.addEventListener('visibilitychange', run.pause, options);
}

/** The game has the last word on the field's text. */
export function showText(run: Run, field: HTMLInputElement): void {
  if (field.value !== run.text) field.value = run.text;
}

function onKeyDown(run: Run, field: HTMLInputElement, event: KeyboardEvent): void {
  if (event.isComposing) return;
  const paused = run.phase.value === 'paused';

  if (event.key === 'Escape') {
    // Or the browser would close the dialog that this very press opens.
    event.preventDefault();
    if (!event.repeat) (paused ? run.resume : run.pause)();
    return;
  }
  const pressesButton =
    event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
  if (paused || pressesButton) return;

  if (event.key === 'Enter') {
    if (!event.repeat) run.input({ type: 'enter' });
    showText(run, field);
  } else if (event.key !== 'Tab' && event.key !== 'Shift') {
    // Done before the key takes effect, so its character lands in the field.
    field.focus();
  }
}
