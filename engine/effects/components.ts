import { type Column, createMotion, type Motion } from '../core/components';

/** The pool's size. When it is full, new particles are dropped. */
export const MAX_PARTICLES = 6000;

export interface ParticleComponent {
  /** Which picture the view draws: a number that only the view gives a meaning. */
  readonly sprite: Column;
  readonly lifeTicks: Column;
  readonly ticksLeft: Column;
  readonly opacity: Column;
  readonly rotation: Column;
  /** Radians a tick. */
  readonly spin: Column;
  readonly scale: Column;
  /** Added to the scale each tick. */
  readonly growth: Column;
  /** Pixels a tick, added to the downward speed each tick. */
  readonly gravity: Column;
  /** The share of its speed that it loses each tick. */
  readonly drag: Column;
}

export interface EffectsComponents extends Motion {
  readonly Particle: ParticleComponent;
}

export function createEffectsComponents(): EffectsComponents {
  // Entity ids start at 1.
  const column = (): Column => new Float32Array(MAX_PARTICLES + 1);
  return {
    ...createMotion(column),
    Particle: {
      sprite: column(),
      lifeTicks: column(),
      ticksLeft: column(),
      opacity: column(),
      rotation: column(),
      spin: column(),
      scale: column(),
      growth: column(),
      gravity: column(),
      drag: column(),
    },
  };
}
