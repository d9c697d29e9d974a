import type { Effects } from './effects';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Piece extends Point {
  readonly sprite: number;
}

/** Blows the pieces of something apart from `centre`; they tumble and fall. */
export function shatter(effects: Effects, centre: Point, pieces: readonly Piece[]): void {
  const { random } = effects;
  for (const piece of pieces) {
    effects.emit({
      ...piece,
      vx: (piece.x - centre.x) * random.float(0.01, 0.08) + random.float(-1.8, 1.8),
      vy: (piece.y - centre.y) * random.float(0, 0.3) + random.float(-3, 1.5),
      spin: random.float(-0.2, 0.2),
      growth: 0.022,
      gravity: 0.11,
      drag: 0.035,
      lifeTicks: random.int(42, 66),
    });
  }
}

export interface Spray {
  readonly sprites: readonly number[];
  readonly count: number;
  /** Pixels a tick, of the fastest spark. */
  readonly speed: number;
  /** The middle of the fan and its width, in radians. All round by default. */
  readonly direction?: number;
  readonly spread?: number;
}

/** Streaks that fly from a point, each turned the way it goes. */
export function sparks(effects: Effects, from: Point, spray: Spray): void {
  const { random } = effects;
  const { sprites, count, direction = 0, spread = 2 * Math.PI } = spray;
  for (let index = 0; index < count; index++) {
    const angle = direction + random.float(-spread / 2, spread / 2);
    const speed = spray.speed * random.float(0.35, 1);
    effects.emit({
      ...from,
      sprite: sprites[index % sprites.length]!,
      vx: Math.cos(angle) * speed,
      vy: Math.sin(angle) * speed,
      rotation: angle,
      scale: random.float(0.5, 1.1),
      drag: 0.08,
      lifeTicks: random.int(18, 38),
    });
  }
}

export interface Swell {
  readonly sprite: number;
  readonly fromScale: number;
  readonly toScale: number;
  readonly lifeTicks: number;
}

/** One picture that grows or shrinks in place as it fades: a ring or a flash. */
export function swell(effects: Effects, at: Point, shape: Swell): void {
  const { sprite, fromScale, toScale, lifeTicks } = shape;
  const growth = (toScale - fromScale) / lifeTicks;
  effects.emit({ ...at, sprite, scale: fromScale, growth, lifeTicks });
}
