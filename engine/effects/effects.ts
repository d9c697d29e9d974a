import { addEntity, createWorld, query } from 'bitecs';
import { type Column, setVector } from '../core/components';
import { Random } from '../core/random';
import { move } from '../core/components';
import { createEffectsComponents, MAX_PARTICLES } from './components';
import { particleSystem } from './particle-system';

/** The units are pixels and ticks. `ParticleComponent` explains the fields. */
export interface ParticleOptions {
  readonly sprite: number;
  readonly x: number;
  readonly y: number;
  readonly lifeTicks: number;
  readonly vx?: number;
  readonly vy?: number;
  readonly rotation?: number;
  readonly spin?: number;
  readonly scale?: number;
  readonly growth?: number;
  readonly gravity?: number;
  readonly drag?: number;
}

type DrawnColumn = 'x' | 'y' | 'vx' | 'vy' | 'sprite' | 'rotation' | 'scale' | 'opacity';
export type ParticleColumns = Readonly<Record<DrawnColumn, Readonly<Column>>>;

/**
 * Simulates the particles. It has its own random generator, and no game reads from it, so it cannot
 * change a score.
 */
export class Effects {
  readonly random: Random;
  /** These are the world's own arrays, and not copies. Index them by the entities in `live`. */
  readonly columns: ParticleColumns;
  private readonly world = createWorld({ components: createEffectsComponents() });

  constructor(seed: number) {
    const { Position, Velocity, Particle } = this.world.components;
    const { sprite, rotation, scale, opacity } = Particle;
    this.random = new Random(seed);
    this.columns = {
      ...Position,
      vx: Velocity.x,
      vy: Velocity.y,
      sprite,
      rotation,
      scale,
      opacity,
    };
  }

  get live(): ArrayLike<number> & Iterable<number> {
    return query(this.world, [this.world.components.Particle]);
  }

  emit(options: ParticleOptions): void {
    if (this.live.length === MAX_PARTICLES) return;
    const { Position, Velocity, Particle } = this.world.components;
    const entity = addEntity(this.world, Position, Velocity, Particle);
    setVector(Position, entity, options.x, options.y);
    setVector(Velocity, entity, options.vx ?? 0, options.vy ?? 0);
    Particle.sprite[entity] = options.sprite;
    Particle.lifeTicks[entity] = options.lifeTicks;
    Particle.ticksLeft[entity] = options.lifeTicks;
    Particle.opacity[entity] = 1;
    Particle.rotation[entity] = options.rotation ?? 0;
    Particle.spin[entity] = options.spin ?? 0;
    Particle.scale[entity] = options.scale ?? 1;
    Particle.growth[entity] = options.growth ?? 0;
    Particle.gravity[entity] = options.gravity ?? 0;
    Particle.drag[entity] = options.drag ?? 0;
  }

  step(): void {
    for (const entity of this.live) move(this.world.components, entity);
    particleSystem(this.world);
  }
}
