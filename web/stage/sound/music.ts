import { Band } from './band';
import { BEATS_PER_MINUTE, composeBar, type MusicMood, STEPS_PER_BAR } from './composer';

const WAKE_EVERY_MS = 60;
/** Notes are booked this far ahead on the audio clock, so a long frame does not shake the beat. */
const AHEAD_SECONDS = 0.25;

/** Composes the music as it goes, and keeps its time. */
export class Music {
  private readonly band: Band;
  private timer?: number;
  private step = 0;
  private stepTime = 0;

  constructor(
    private readonly context: BaseAudioContext,
    output: AudioNode,
    private readonly seed: number,
  ) {
    this.band = new Band(context, output);
  }

  /** Goes on in this mood from the next sixteenth. Without one it stops, and keeps its place. */
  play(mood: MusicMood | undefined): void {
    clearInterval(this.timer);
    if (!mood) return;
    this.book(mood);
    this.timer = window.setInterval(() => this.book(mood), WAKE_EVERY_MS);
  }

  private book(mood: MusicMood): void {
    const now = this.context.currentTime;
    const stepSeconds = 60 / BEATS_PER_MINUTE[mood] / 4;
    if (this.stepTime < now) this.stepTime = now + 0.03;
    for (; this.stepTime < now + AHEAD_SECONDS; this.stepTime += stepSeconds, this.step++) {
      for (const note of composeBar(this.seed, Math.floor(this.step / STEPS_PER_BAR), mood)) {
        if (note.step !== this.step % STEPS_PER_BAR) continue;
        this.band.play(note, this.stepTime, stepSeconds);
      }
    }
  }
}
