import { Ticker } from '../../engine/core/tick';
import { ParticleView } from './particle-view';

/** Particles that keep their own time, for a game that has no ticks. */
export class ParticleLayer extends ParticleView {
  private readonly ticker = new Ticker();

  /** Says whether the picture has changed. */
  advance(elapsedMs: number): boolean {
    if (this.effects.live.length === 0) return false;
    for (let ticks = this.ticker.advance(elapsedMs); ticks > 0; ticks--) this.effects.step();
    this.draw(this.ticker.fraction);
    return true;
  }
}
