import { Random } from '../../engine/core/random';

// The backdrop's shapes as SVG paths, from a fixed seed: it is the same city every time.

export const SCENE_WIDTH = 1600;
export const SCENE_HEIGHT = 900;
export const HORIZON = 645;
const MIDDLE = SCENE_WIDTH / 2;

export interface Scenery {
  readonly stars: readonly [string, string];
  readonly farCity: string;
  readonly nearCity: string;
  readonly windows: readonly [string, string];
  readonly grid: string;
  readonly rays: readonly [string, string];
}

interface Building {
  readonly x: number;
  readonly width: number;
  readonly height: number;
}

export function createScenery(): Scenery {
  const random = new Random(2026);
  const near = buildings(random, 200);
  return {
    stars: [stars(random), stars(random)],
    farCity: outline(buildings(random, 270)),
    nearCity: outline(near),
    windows: [windows(random, near), windows(random, near)],
    grid: grid(),
    rays: [rays(0), rays(2)],
  };
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

function stars(random: Random): string {
  return repeat(70, () => {
    const size = random.int(10, 22) / 10;
    return box(random.int(0, SCENE_WIDTH), random.int(0, HORIZON - 160), size, size);
  });
}

/** Low in the middle, where the turret stands and the eye rests. */
function buildings(random: Random, tallest: number): Building[] {
  const row: Building[] = [];
  for (let x = -random.int(0, 40); x < SCENE_WIDTH;) {
    const width = random.int(44, 96);
    const rise = 0.25 + (0.75 * Math.abs(x + width / 2 - MIDDLE)) / MIDDLE;
    row.push({ x, width, height: Math.round(tallest * rise * random.float(0.5, 1)) });
    x += width + random.int(0, 5);
  }
  return row;
}

function outline(row: readonly Building[]): string {
  return row.map(({ x, width, height }) => box(x, HORIZON - height, width, height)).join('');
}

function windows(random: Random, row: readonly Building[]): string {
  const lit = ({ x, width, height }: Building): string =>
    repeat(Math.floor((width * height) / 1100), () => {
      const column = random.int(1, Math.floor(width / 9) - 1);
      const floor = random.int(1, Math.max(1, Math.floor(height / 12) - 1));
      return box(x + column * 9 - 2, HORIZON - floor * 12, 3, 4);
    });
  return row.map(lit).join('');
}

function grid(): string {
  const depth = SCENE_HEIGHT - HORIZON;
  const across = repeat(13, (row) => `M0 ${HORIZON + depth * (row / 12) ** 2.2}h${SCENE_WIDTH}`);
  const along = repeat(49, (index) => {
    const lane = index - 24;
    return `M${MIDDLE + lane * 34} ${HORIZON}L${MIDDLE + lane * 220} ${SCENE_HEIGHT}`;
  });
  return across + along;
}

/** Every fourth wedge of the sky, from `first`. */
function rays(first: number): string {
  const wedges = 37;
  const edge = (wedge: number): string => {
    const angle = (Math.PI * wedge) / wedges;
    return `${MIDDLE + Math.cos(angle) * SCENE_WIDTH} ${HORIZON - Math.sin(angle) * SCENE_WIDTH}`;
  };
  return repeat(Math.ceil((wedges - first) / 4), (index) => {
    const wedge = first + 4 * index;
    return `M${MIDDLE} ${HORIZON}L${edge(wedge)}L${edge(wedge + 1)}z`;
  });
}
