import { Aiming } from './aiming';
import type { Controls } from './controls';
import { Drag } from './drag';
import { cellAt, type Spot } from './spot';

/** Connects mouse, pen and finger to the board, until `signal` aborts. */
export function bindPointer(controls: Controls, host: HTMLElement, signal: AbortSignal): void {
  const { tracer, aim, controller } = controls;
  const { side } = controller.saved.setup;
  const aiming = new Aiming(aim);
  let drag: Drag | undefined;

  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const { left, top, width, height } = host.getBoundingClientRect();
    return [((clientX - left) / width) * side, ((clientY - top) / height) * side];
  };

  const down = (event: PointerEvent): void => {
    const spot = spotOf(event);
    const cell = cellAt(spot, side);
    if (drag || event.button !== 0 || cell === undefined || !controller.takesMoves) return;
    controller.animator.catchUp();
    if (aim.joker.peek()) {
      aiming.press(cell, event.pointerType === 'touch');
      return;
    }
    drag = new Drag(event.pointerId, tracer, side, spot);
    host.setPointerCapture(event.pointerId);
    tracer.dragTo(cell);
  };

  const move = (event: PointerEvent): void => {
    const spot = spotOf(event);
    if (event.pointerType !== 'touch') aiming.hover(cellAt(spot, side));
    if (drag?.pointerId === event.pointerId) drag.moveTo(spot);
  };

  const up = (event: PointerEvent): void => {
    const isLifted = event.type === 'pointerup';
    if (isLifted) aiming.release(cellAt(spotOf(event), side));
    if (drag?.pointerId !== event.pointerId) return;
    drag.end(isLifted);
    drag = undefined;
  };

  host.addEventListener('pointerdown', down, { signal });
  host.addEventListener('pointermove', move, { signal });
  host.addEventListener('pointerup', up, { signal });
  host.addEventListener('pointercancel', up, { signal });
  // So that the focus stays in the text field, and a long press opens no menu.
  for (const type of ['mousedown', 'contextmenu']) {
    host.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
}
