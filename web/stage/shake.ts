import { reducedMotion } from '../core/settings/settings';

const SHAKE = { translate: ['0', '-7px 4px', '6px -3px', '-4px 2px', '2px -1px', '0'] };
const SHAKE_MS = 260;

export function shake(element: Element | null | undefined): void {
  if (!reducedMotion.peek()) element?.animate(SHAKE, SHAKE_MS);
}
