/** A place on the board, in cells from its top left corner. */
export type Spot = readonly [x: number, y: number];

export function cellAt([x, y]: Spot, side: number): number | undefined {
  const isInside = x >= 0 && y >= 0 && x < side && y < side;
  return isInside ? Math.floor(y) * side + Math.floor(x) : undefined;
}
