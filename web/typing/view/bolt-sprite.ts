import { Graphics } from 'pixi.js';
import type { Point } from '../../../engine/effects';
import { type ShotSnapshot as Body, TURRET_X_PX, TURRET_Y_PX } from '../../../engine/typing';
import { token } from '../../ui/tokens';

const TRAIL_PX = 190;
const TRAIL_SEGMENTS = 12;

/** A bolt, and a fading trail along the path that it really took. */
export class BoltSprite extends Graphics {
  /** Newest first. */
  private readonly route: Point[] = [{ x: TURRET_X_PX, y: TURRET_Y_PX }];

  show(bolt: Body, fraction: number): void {
    const head = { x: bolt.x + bolt.vx * fraction, y: bolt.y + bolt.vy * fraction };
    if (head.x !== this.route[0]?.x || head.y !== this.route[0].y) this.route.unshift(head);
    const color = token('cyan');

    this.clear();
    let from: Point = head;
    for (let segment = 1; segment <= TRAIL_SEGMENTS; segment++) {
      const to = this.behind((TRAIL_PX * segment) / TRAIL_SEGMENTS);
      const strength = 1 - (segment - 1) / TRAIL_SEGMENTS;
      for (const [width, alpha] of [
        [14, 0.18],
        [5, 1],
      ] as const) {
        this.moveTo(from.x, from.y).lineTo(to.x, to.y);
        this.stroke({ color, width: width * (0.4 + 0.6 * strength), alpha: alpha * strength });
      }
      from = to;
    }
    this.circle(head.x, head.y, 13).fill({ color, alpha: 0.3 });
    this.circle(head.x, head.y, 6.5).fill(token('ink'));
  }

  /** The point that far back along the path, or its start. */
  private behind(distancePx: number): Point {
    let from = this.route[0]!;
    let left = distancePx;
    for (const to of this.route.slice(1)) {
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length >= left) {
        const share = left / length;
        return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      }
      left -= length;
      from = to;
    }
    return from;
  }
}
