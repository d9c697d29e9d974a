import { placeOf } from '../../../engine/crush';
import type { Point } from '../../../engine/effects';

/** The board's logical size. It divides by every side. */
export const BOARD_PX = 600;

export class Layout {
  readonly cellPx: number;

  constructor(readonly side: number) {
    this.cellPx = BOARD_PX / side;
  }

  centreOf(cell: number): Point {
    const [row, column] = placeOf(cell, this.side);
    return { x: (column + 0.5) * this.cellPx, y: (row + 0.5) * this.cellPx };
  }
}
