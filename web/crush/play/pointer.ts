import type { Controls } from './controls';

/** In cells. A drag takes a tile only near its middle, or no diagonal could be drawn. */
const CATCH_RADIUS = 0.44;
/** A quick drag is followed in steps of this many cells, so that it skips none. */
const STEP = 0.2;

type Spot = readonly [x: number, y: number];

/** Connects mouse, pen and finger to the board, until `signal` aborts. */
export function bindPointer(controls: Controls, host: HTMLElement, signal: AbortSignal): void {
  const { tracer, aim, session } = controls;
  const { side } = session.saved.setup;
  let drag: { id: number; last: Spot } | undefined;

  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const { left, top, width, height } = host.getBoundingClientRect();
    return [((clientX - left) / width) * side, ((clientY - top) / height) * side];
  };
  const cellAt = ([x, y]: Spot, radius = 1): number | undefined => {
    const isInside = x >= 0 && y >= 0 && x < side && y < side;
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= radius;
    return isInside && isNear ? Math.floor(y) * side + Math.floor(x) : undefined;
  };

  const down = (event: PointerEvent): void => {
    const cell = cellAt(spotOf(event));
    const isReady = session.takesMoves && !session.table.isBusy.peek();
    if (drag || event.button !== 0 || cell === undefined || !isReady) return;
    const joker = aim.joker.peek();
    if (joker) {
      // A finger does not hover, so its first tap only aims.
      const onlyAims = event.pointerType === 'touch' && aim.needsCell.peek() && joker !== 'swap';
      const isAimed = aim.cursor.peek() === cell;
      aim.cursor.value = cell;
      if (isAimed || !onlyAims) void aim.confirm();
      return;
    }
    drag = { id: event.pointerId, last: spotOf(event) };
    host.setPointerCapture(event.pointerId);
    tracer.dragTo(cell);
  };

  const move = (event: PointerEvent): void => {
    const spot = spotOf(event);
    if (aim.joker.peek() && event.pointerType !== 'touch') {
      aim.cursor.value = cellAt(spot) ?? aim.cursor.peek();
    }
    // Escape, or typing, drops a drag for good.
    if (drag?.id !== event.pointerId || tracer.dragged.peek().length === 0) return;
    const [[x, y], [dx, dy]] = [drag.last, [spot[0] - drag.last[0], spot[1] - drag.last[1]]];
    const steps = Math.ceil(Math.hypot(dx, dy) / STEP);
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt([x + (dx * step) / steps, y + (dy * step) / steps], CATCH_RADIUS);
      if (cell !== undefined) tracer.dragTo(cell);
    }
    drag.last = spot;
  };

  const up = (event: PointerEvent): void => {
    if (drag?.id !== event.pointerId) return;
    drag = undefined;
    const { length } = tracer.dragged.peek();
    if (event.type === 'pointerup' && length > 1) void tracer.submit();
    else if (length > 0) tracer.clear();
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
