import { Container, Graphics } from 'pixi.js';
import type { Point } from '../../../engine/effects';
import { FIELD_HEIGHT_PX, TURRET_X_PX, TURRET_Y_PX } from '../../../engine/typing';
import { type Colour, token } from '../../ui/tokens';

const BARREL_PX = 42;
const RECOIL_PX = 11;
/** The share of the way to its aim that the barrel turns in a tick. */
const TURN_SHARE = 0.3;

export class Turret extends Container {
  private readonly barrel = new Graphics();
  private readonly base = new Graphics();
  private colour?: Colour;
  private wantedRotation = 0;

  constructor() {
    super({ x: TURRET_X_PX, y: TURRET_Y_PX });
    this.addChild(this.barrel, this.base);
  }

  aimAt({ x, y }: Point): void {
    this.wantedRotation = Math.atan2(x - TURRET_X_PX, TURRET_Y_PX - y);
  }

  /** Snaps to the target and kicks back. Returns where the muzzle is. */
  fireAt(target: Point): Point {
    this.aimAt(target);
    const rotation = (this.barrel.rotation = this.wantedRotation);
    this.barrel.pivot.y = -RECOIL_PX;
    return {
      x: TURRET_X_PX + Math.sin(rotation) * BARREL_PX,
      y: TURRET_Y_PX - Math.cos(rotation) * BARREL_PX,
    };
  }

  step(): void {
    this.barrel.rotation += (this.wantedRotation - this.barrel.rotation) * TURN_SHARE;
    this.barrel.pivot.y *= 0.8;
  }

  paint(colour: Colour): void {
    if (colour === this.colour) return;
    this.colour = colour;
    const floor = FIELD_HEIGHT_PX - TURRET_Y_PX;
    outline(this.barrel, colour, [-7, 0, -7, -BARREL_PX, 7, -BARREL_PX, 7, 0]);
    outline(this.base, colour, [-46, floor, -24, -8, 24, -8, 46, floor]);
    this.base.circle(0, 6, 5).fill(token(colour));
  }
}

function outline(shape: Graphics, colour: Colour, points: number[]): void {
  const color = token(colour);
  shape.clear();
  shape.poly(points).stroke({ color, width: 10, alpha: 0.16, join: 'round' });
  shape.poly(points).fill(token('night'));
  shape.poly(points).fill({ color, alpha: 0.16 }).stroke({ color, width: 2 });
}
