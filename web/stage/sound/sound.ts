import { effect, signal } from '@preact/signals';
import { settings } from '../../core/settings/settings';
import type { MusicMood } from './composer';
import type { Mixer, Playing } from './mixer';
import type { SoundName } from './recipes';

// All that the rest of the page knows of sound. Where there is none to be had, calls do nothing.

const mixer = signal<Mixer | undefined>(undefined);
const mood = signal<MusicMood | undefined>(undefined);
const hidden = signal(false);
let loading: Promise<unknown> | undefined;

export function playSound(name: SoundName, playing: Playing = {}): void {
  mixer.peek()?.play(name, playing);
}

/** Without a mood, the music stops. */
export function setMusic(wanted: MusicMood | undefined): void {
  mood.value = wanted;
}

/** Browsers allow sound only after a gesture, and ZzFX asks for it as soon as it is loaded. */
export function startSoundOnGesture(): void {
  for (const type of ['keydown', 'click']) window.addEventListener(type, wake, { capture: true });
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));
  effect(() => mixer.value?.set(settings.value, hidden.value ? undefined : mood.value));
}

/** Settles once the request that a first gesture makes, if any, is over. */
export async function soundFetched(): Promise<void> {
  await loading;
}

function wake(): void {
  mixer.peek()?.wake();
  loading ??= import('./mixer').then(
    ({ Mixer }) => (mixer.value = new Mixer(Date.now())),
    // The next gesture tries again.
    () => (loading = undefined),
  );
}
