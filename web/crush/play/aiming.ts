import type { Aim } from './aim';

/** What a pointer does with a joker in hand. A cell is undefined off the board. */
export class Aiming {
  private pressed?: number;

  constructor(private readonly aim: Aim) {}

  hover(cell: number | undefined): void {
    if (this.aim.joker.peek() && cell !== undefined) this.aim.cursor.value = cell;
  }

  press(cell: number, isFinger: boolean): void {
    const { aim } = this;
    // A finger does not hover, so its first tap only aims.
    const onlyAims = isFinger && aim.needsCell.peek() && aim.joker.peek() !== 'swap';
    const isAimed = aim.cursor.peek() === cell;
    aim.cursor.value = this.pressed = cell;
    if (isAimed || !onlyAims) void aim.confirm();
  }

  /** A swap may be dragged too. */
  release(cell: number | undefined): void {
    const first = this.aim.first.peek();
    if (first === undefined || first !== this.pressed) return;
    if (cell === undefined || cell === first) return;
    this.aim.cursor.value = cell;
    void this.aim.confirm();
  }
}
