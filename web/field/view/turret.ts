import { Container, type Renderer } from 'pixi.js';
import type { Point } from '../../../engine/effects';
import { FIELD_HEIGHT_PX, TURRET_X_PX, TURRET_Y_PX } from '../../../engine/field';
import { polygon, setNeonStyle } from '../../stage/paint';
import { Picture } from '../../stage/picture';
import { snapToPixel } from '../../stage/snap';
import { type Colour, cssToken, translucent } from '../../stage/tokens';

const BARREL_PX = 58;
const RECOIL_PX = 14;
const FLOOR_PX = FIELD_HEIGHT_PX - TURRET_Y_PX;
/** In each tick, the barrel turns by this share of the remaining angle to its target. */
const TURN_SHARE = 0.3;

export class Turret extends Container {
  private readonly barrel = this.addChild(new Picture());
  private readonly base = this.addChild(new Picture());
  private colour?: Colour;
  private wantedRotation = 0;

  constructor() {
    super();
    this.onRender = ({ resolution }: Renderer): void => {
      this.position.set(snapToPixel(TURRET_X_PX, resolution), snapToPixel(TURRET_Y_PX, resolution));
    };
  }

  get muzzle(): Point {
    const { rotation } = this.barrel;
    return {
      x: TURRET_X_PX + Math.sin(rotation) * BARREL_PX,
      y: TURRET_Y_PX - Math.cos(rotation) * BARREL_PX,
    };
  }

  aimAt({ x, y }: Point): void {
    this.wantedRotation = Math.atan2(x - TURRET_X_PX, TURRET_Y_PX - y);
  }

  /** Turns the barrel to the target at once, and starts the recoil. */
  fireAt(target: Point): void {
    this.aimAt(target);
    this.barrel.rotation = this.wantedRotation;
    this.barrel.pivot.y = -RECOIL_PX;
  }

  step(): void {
    this.barrel.rotation += (this.wantedRotation - this.barrel.rotation) * TURN_SHARE;
    this.barrel.pivot.y *= 0.82;
  }

  paint(colour: Colour): void {
    if (colour === this.colour) return;
    this.colour = colour;
    this.barrel.set(52, 2 * BARREL_PX + 24, (context) => paintBarrel(context, colour));
    this.base.set(176, 76, (context) => paintBase(context, colour));
  }
}

function paintBarrel(context: CanvasRenderingContext2D, colour: Colour): void {
  for (const side of [-1, 1]) {
    const rail = [3, 0, 3, -BARREL_PX, 7, 6 - BARREL_PX, 8, -32, 12, -27, 12, 0];
    polygon(
      context,
      rail.map((px, index) => (index % 2 ? px : side * px)),
    );
    paintPanel(context, colour);
  }
  setNeonStyle(context, colour, 8);
  context.fillStyle = cssToken('ink');
  context.fillRect(-1, 10 - BARREL_PX, 2, BARREL_PX - 10);
}

function paintBase(context: CanvasRenderingContext2D, colour: Colour): void {
  context.arc(0, 0, 20, 0, 2 * Math.PI);
  paintPanel(context, colour);
  polygon(context, [
    -72,
    FLOOR_PX,
    -58,
    10,
    -40,
    10,
    -30,
    1,
    -15,
    1,
    -9,
    11,
    9,
    11,
    15,
    1,
    30,
    1,
    40,
    10,
    58,
    10,
    72,
    FLOOR_PX,
  ]);
  paintPanel(context, colour);

  setNeonStyle(context, colour, 10);
  for (const x of [-52, -42, -32, 26, 36, 46]) context.fillRect(x, 14, 6, 2);
  context.beginPath();
  context.arc(0, -3, 7, 0, 2 * Math.PI);
  context.fill();
  context.beginPath();
  context.arc(0, -3, 3.5, 0, 2 * Math.PI);
  context.fillStyle = cssToken('ink');
  context.fill();
}

/** Fills the current path with a dark colour, and gives it a glowing edge. */
function paintPanel(context: CanvasRenderingContext2D, colour: Colour): void {
  setNeonStyle(context, colour, 11);
  context.fillStyle = cssToken('night');
  context.fill();
  context.shadowBlur = 0;
  context.fillStyle = translucent(colour, 0.16);
  context.fill();
  context.lineWidth = 1.75;
  context.lineJoin = 'round';
  context.stroke();
}
