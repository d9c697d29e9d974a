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
      vx: (piece.x - centre.x) * random.float(0.1, 0.15) + random.float(-1.2, 1.2),
      vy: (piece.y - centre.y) * random.float(0.5, 1.1) + random.float(-2.4, 0.8),
      spin: random.float(0.03, 0.12) * (random.int(0, 1) * 2 - 1),
      scale: 1.5,
      growth: 0.012,
      gravity: 0.11,
      drag: 0.06,
      lifeTicks: random.int(56, 80),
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
    const speed = spray.speed * random.float(0.45, 1);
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

export interface Cloud {
  readonly sprites: readonly number[];
  readonly count: number;
  /** The box round the point in which they start. */
  readonly widthPx: number;
  readonly heightPx: number;
  /** Pixels a tick, of the fastest, in any direction. */
  readonly speed: number;
  /** Below zero they rise. */
  readonly gravity: number;
  /** Of the longest lived. */
  readonly lifeTicks: number;
}

/** Points of light that drift and linger: embers, glitter. */
export function motes(effects: Effects, around: Point, cloud: Cloud): void {
  const { random } = effects;
  const { sprites, count, widthPx, heightPx, gravity, lifeTicks } = cloud;
  for (let index = 0; index < count; index++) {
    const angle = random.float(0, 2 * Math.PI);
    const speed = random.float(0, cloud.speed);
    effects.emit({
      sprite: sprites[random.int(0, sprites.length - 1)]!,
      x: around.x + random.float(-0.5, 0.5) * widthPx,
      y: around.y + random.float(-0.5, 0.5) * heightPx,
      vx: Math.cos(angle) * speed,
      vy: Math.sin(angle) * speed,
      scale: random.float(0.35, 1),
      gravity,
      drag: 0.05,
      lifeTicks: random.int(Math.ceil(lifeTicks / 2), lifeTicks),
    });
  }
}

export interface Wake {
  readonly sprite: number;
  readonly gapPx: number;
  readonly lifeTicks: number;
}

/** Lays streaks along one tick's stretch of a path. They thin out evenly, the oldest end first. */
export function trail(effects: Effects, from: Point, to: Point, wake: Wake): void {
  const { sprite, gapPx, lifeTicks } = wake;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const count = Math.ceil(Math.hypot(dx, dy) / gapPx);
  const growth = -0.7 / lifeTicks;
  for (let index = 0; index < count; index++) {
    const share = index / count;
    effects.emit({
      sprite,
      x: from.x + dx * share,
      y: from.y + dy * share,
      rotation: Math.atan2(dy, dx),
      scale: 1 + growth * (1 - share),
      growth,
      lifeTicks,
    });
  }
}
