import { placeOf } from '../../../engine/crush';
import { cellAt, type Spot } from './spot';
import type { Tracer } from './tracer';

/** In cells, from the last tile's middle: how far a drag must have gone to mean the next. */
const REACH = 0.58;
/** A quick drag is followed in steps of this many cells, so that it skips none. */
const STEP = 0.1;

/** One pointer's way over the tiles, from the press that began a word. */
export class Drag {
  constructor(
    readonly pointerId: number,
    private readonly tracer: Tracer,
    private readonly side: number,
    private last: Spot,
  ) {}

  moveTo(spot: Spot): void {
    // Escape, or typing, drops a drag for good.
    if (this.tracer.dragged.peek().length === 0) return;
    const [x, y] = this.last;
    const dx = spot[0] - x;
    const dy = spot[1] - y;
    const steps = Math.ceil(Math.hypot(dx, dy) / STEP);
    for (let step = 1; step <= steps; step++) {
      const between = [x + (dx * step) / steps, y + (dy * step) / steps] as const;
      const cell = cellAt(between, this.side);
      if (cell !== undefined && this.isMeant(between)) this.tracer.dragTo(cell);
    }
    this.last = spot;
  }

  /** One that the browser cancelled is not lifted, and plays no word. */
  end(isLifted: boolean): void {
    const { length } = this.tracer.dragged.peek();
    if (isLifted && length > 1) void this.tracer.submit();
    else if (length > 0) this.tracer.clear();
  }

  /** A drag that only cuts a neighbour's corner is on its way to the diagonal one. */
  private isMeant([x, y]: Spot): boolean {
    const [row, column] = placeOf(this.tracer.dragged.peek().at(-1)!, this.side);
    const across = Math.abs(x - column - 0.5);
    const down = Math.abs(y - row - 0.5);
    return (
      Math.min(across, down) >= REACH ||
      (Math.min(across, down) < 0.5 && Math.abs(across - down) >= REACH)
    );
  }
}
