import { query } from 'bitecs';
import type { Motion } from '../../core/components';

/** Adds Velocity to Position. The particle world runs this system too. */
export function positionSystem(world: { readonly components: Motion }): void {
  const { Position, Velocity } = world.components;
  for (const entity of query(world, [Position, Velocity])) move(world.components, entity);
}

export function move({ Position, Velocity }: Motion, entity: number): void {
  Position.x[entity]! += Velocity.x[entity]!;
  Position.y[entity]! += Velocity.y[entity]!;
}
