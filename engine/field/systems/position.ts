import { move } from '../../core/components';
import type { FieldWorld } from '../world';

/** Adds Velocity to Position. */
export function positionSystem({ components, words, bolts }: FieldWorld): void {
  for (const word of words) move(components, word);
  for (const bolt of bolts) move(components, bolt);
}
