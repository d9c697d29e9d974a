import { batch, signal } from '@preact/signals';
import { FEVER_TICKS, type Snapshot } from '../../../engine/typing';

/** Set at every frame. A signal stays quiet unless its value changes, so the DOM mostly rests. */
export class HudState {
  readonly score = signal(0);
  readonly combo = signal(0);
  readonly wpm = signal(0);
  readonly hp = signal(0);
  readonly fever = signal(false);
  /** From 1 down to 0. */
  readonly feverShare = signal(0);
  readonly mistyped = signal(false);

  show(snapshot: Snapshot): void {
    batch(() => {
      this.score.value = snapshot.score;
      this.combo.value = snapshot.combo;
      this.wpm.value = snapshot.wpm;
      this.hp.value = snapshot.hp;
      this.fever.value = snapshot.feverTicksLeft > 0;
      this.feverShare.value = snapshot.feverTicksLeft / FEVER_TICKS;
      this.mistyped.value = snapshot.mistyped;
    });
  }
}
