import { placeOf } from '../../../engine/crush';
import type { Controls } from './controls';

/** In cells, from the last tile's middle: how far a drag must have gone to mean the next. */
const REACH = 0.58;
/** A quick drag is followed in steps of this many cells, so that it skips none. */
const STEP = 0.1;

type Spot = readonly [x: number, y: number];

/** Connects mouse, pen and finger to the board, until `signal` aborts. */
export function bindPointer(controls: Controls, host: HTMLElement, signal: AbortSignal): void {
  const { tracer, aim, session } = controls;
  const { side } = session.saved.setup;
  /** With a joker in hand. */
  let pressed: number | undefined;
  let drag: { id: number; last: Spot } | undefined;

  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => {
    const { left, top, width, height } = host.getBoundingClientRect();
    return [((clientX - left) / width) * side, ((clientY - top) / height) * side];
  };
  const cellAt = ([x, y]: Spot): number | undefined =>
    x >= 0 && y >= 0 && x < side && y < side ? Math.floor(y) * side + Math.floor(x) : undefined;

  /** A drag that only cuts a neighbour's corner is on its way to the diagonal one. */
  const isMeant = ([x, y]: Spot): boolean => {
    const [row, column] = placeOf(tracer.dragged.peek().at(-1)!, side);
    const [across, down] = [Math.abs(x - column - 0.5), Math.abs(y - row - 0.5)];
    return (
      Math.min(across, down) >= REACH ||
      (Math.min(across, down) < 0.5 && Math.abs(across - down) >= REACH)
    );
  };

  const down = (event: PointerEvent): void => {
    const cell = cellAt(spotOf(event));
    if (drag || event.button !== 0 || cell === undefined || !session.takesMoves) return;
    session.table.catchUp();
    const joker = aim.joker.peek();
    if (joker) {
      // A finger does not hover, so its first tap only aims.
      const onlyAims = event.pointerType === 'touch' && aim.needsCell.peek() && joker !== 'swap';
      const isAimed = aim.cursor.peek() === cell;
      aim.cursor.value = pressed = cell;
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
      const between = [x + (dx * step) / steps, y + (dy * step) / steps] as const;
      const cell = cellAt(between);
      if (cell !== undefined && isMeant(between)) tracer.dragTo(cell);
    }
    drag.last = spot;
  };

  const up = (event: PointerEvent): void => {
    const [first, cell] = [aim.first.peek(), cellAt(spotOf(event))];
    // A swap may be dragged too.
    if (
      event.type === 'pointerup' &&
      first !== undefined &&
      cell !== undefined &&
      first === pressed &&
      cell !== first
    ) {
      aim.cursor.value = cell;
      void aim.confirm();
    }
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
