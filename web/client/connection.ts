import { signal } from '@preact/signals';

/** The player has been told that games are unranked, so Start need not ask. */
export const offline = signal(!navigator.onLine);

window.addEventListener('offline', () => (offline.value = true));
window.addEventListener('online', () => (offline.value = false));
