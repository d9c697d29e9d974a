import { type Colour, token } from './tokens';

/** Paints in logical pixels, with the origin in the middle of the picture. */
export type Painter = (context: CanvasRenderingContext2D) => void;

/** What is drawn next is of this colour, and glows. */
export function neon(context: CanvasRenderingContext2D, colour: Colour, glowPx: number): void {
  context.shadowColor = context.strokeStyle = context.fillStyle = token(colour);
  // A shadow's size alone ignores the transform.
  context.shadowBlur = glowPx * context.getTransform().a;
}

/** Begins a closed path through `[x, y, x, y, ...]`. */
export function polygon(context: CanvasRenderingContext2D, points: readonly number[]): void {
  context.beginPath();
  for (let index = 0; index < points.length; index += 2) {
    context.lineTo(points[index]!, points[index + 1]!);
  }
  context.closePath();
}
