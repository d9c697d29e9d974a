import { move } from '../../core/components';
import type { Stage } from '../stage';

/** Does the work of the field's position system. A stage knows all that moves, so it needs no query, which would be a third of a tick. */
export function movementSystem({ world, ships }: Stage): void {
  for (const { plates } of ships) for (const { entity } of plates) move(world.components, entity);
  for (const bolt of world.bolts) move(world.components, bolt);
}
