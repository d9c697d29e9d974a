/** Rounds a coordinate to a whole canvas pixel. A picture there is sharp, and is drawn much faster. */
export function snapToPixel(px: number, resolution: number): number {
  return Math.round(px * resolution) / resolution;
}
