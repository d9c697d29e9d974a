import { signal } from '@preact/signals';
import { alphabetsIn } from '../../../engine/words/alphabet';

/** Some browsers have no speech at all, and the others learn their voices late. */
const synthesis = 'speechSynthesis' in window ? speechSynthesis : undefined;
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener('voiceschanged', () => (voices.value = synthesis.getVoices()));

export function canSpeak(text: string): boolean {
  return voiceFor(text) !== undefined;
}

export function speak(text: string): void {
  const voice = voiceFor(text);
  if (!voice) return;
  synthesis?.cancel();
  synthesis?.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
  );
}

/** One on this computer first: the others send the text to the browser's maker. */
function voiceFor(text: string): SpeechSynthesisVoice | undefined {
  const language = alphabetsIn(text).has('cyrillic') ? /^ru/ : /^en/;
  const fitting = voices.value.filter(({ lang }) => language.test(lang));
  return fitting.find(({ localService }) => localService) ?? fitting[0];
}
