/** Makes the browser ask before the page is reloaded or closed. Returns the way to stop. */
export function warnBeforeLeaving(isWanted: () => boolean = (): boolean => true): () => void {
  const warn = (event: BeforeUnloadEvent): void => {
    if (!isWanted()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    Object.assign(event, { returnValue: 'unsaved' });
  };
  window.addEventListener('beforeunload', warn);
  return (): void => window.removeEventListener('beforeunload', warn);
}
