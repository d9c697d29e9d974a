import { Container, type Texture } from 'pixi.js';
import { ALPHABETS, inCapitals, type Language, type Power } from '../../../engine/crush';
import { neon, type Painter, polygon } from '../../stage/paint';
import { Picture } from '../../stage/picture';
import { canvasFont, type Colour, token, translucent } from '../../stage/tokens';
import { SIGNS } from '../signs';
import type { Highlight } from './highlights';

export const POWER_COLOURS = {
  row: 'amber',
  area: 'green',
  column: 'violet',
  mega: 'pink',
} as const satisfies Record<Power, Colour>;

/** Each face is painted in a square of this size, and scaled to its cell. */
const UNITS = 100;
const HALF = 45;
const CUT = 14;
/** Letters worth this much have their points in gold. */
const DEAR_POINTS = 4;

/** The pictures of a board. Each is painted once, and shared by all the sprites that show it. */
export class Faces {
  /** It must be in the scene, where pictures learn the resolution. It shows nothing. */
  readonly container = new Container({ visible: false });
  private readonly byName = new Map<string, Picture>();

  constructor(
    private readonly cellPx: number,
    private readonly language: Language,
  ) {}

  plate(power?: Power): Texture {
    return this.face(`plate ${power ?? ''}`, (context) => paintPlate(context, power));
  }

  letter(letter: string): Texture {
    const points = ALPHABETS[this.language].points.get(letter)!;
    const capital = inCapitals(letter, this.language);
    return this.face(`letter ${letter}`, (context) => paintLetter(context, capital, points));
  }

  highlight(highlight: Highlight): Texture {
    return this.face(`highlight ${highlight}`, HIGHLIGHT_PAINTERS[highlight]);
  }

  /** From one tile of a path to the next, pointing right. */
  link(colour: Colour): Texture {
    return this.face(`link ${colour}`, (context) => paintLink(context, colour), 0.5);
  }

  private face(name: string, paint: Painter, share = 1): Texture {
    let picture = this.byName.get(name);
    if (!picture) {
      picture = this.container.addChild(new Picture());
      picture.set(this.cellPx * share, this.cellPx * share, (context) => {
        context.scale(this.cellPx / UNITS, this.cellPx / UNITS);
        context.lineJoin = 'round';
        paint(context);
      });
      this.byName.set(name, picture);
    }
    return picture.texture;
  }
}

/** Cut at two corners, as the buttons are. */
function outline(context: CanvasRenderingContext2D): void {
  const edge = HALF;
  const inner = HALF - CUT;
  polygon(context, [
    -inner,
    -edge,
    edge,
    -edge,
    edge,
    inner,
    inner,
    edge,
    -edge,
    edge,
    -edge,
    -inner,
  ]);
}

function paintPlate(context: CanvasRenderingContext2D, power?: Power): void {
  const colour = power ? POWER_COLOURS[power] : 'violet';
  const sheen = context.createLinearGradient(0, -HALF, 0, HALF);
  sheen.addColorStop(0, translucent(colour, power ? 0.34 : 0.24));
  sheen.addColorStop(1, translucent(colour, power ? 0.14 : 0.03));
  outline(context);
  for (const fill of [token('panel'), sheen]) {
    context.fillStyle = fill;
    context.fill();
  }
  context.lineWidth = power ? 3 : 1.6;
  context.strokeStyle = power ? token(colour) : translucent(colour, 0.5);
  context.stroke();
  if (!power) return;

  const sign = new Path2D(SIGNS[power]);
  neon(context, colour, 8);
  context.scale(5.6, 5.6);
  context.translate(-8, -8);
  context.lineWidth = 0.65;
  context.stroke(sign);
  if (power === 'row' || power === 'column') context.fill(sign);
}

function paintLetter(context: CanvasRenderingContext2D, capital: string, points: number): void {
  const write = (text: string, x: number, y: number, sizePx: number, colour: Colour): void => {
    context.font = canvasFont('mono', sizePx);
    // A dark edge keeps it legible over sparks.
    context.strokeText(text, x, y);
    context.fillStyle = token(colour);
    context.fillText(text, x, y);
  };
  context.textAlign = 'center';
  context.lineWidth = 5;
  context.strokeStyle = token('night');
  write(capital, 0, 19, 54, 'ink');
  context.textAlign = 'right';
  write(String(points), 40, -24, 21, points >= DEAR_POINTS ? 'amber' : 'dim');
}

function frame(colour: Colour, fill: number, dash: number[] = []): Painter {
  return (context): void => {
    outline(context);
    context.fillStyle = translucent(colour, fill);
    context.fill();
    neon(context, colour, 5);
    context.lineWidth = dash.length > 0 ? 3 : 4.5;
    context.setLineDash(dash);
    context.stroke();
  };
}

const HIGHLIGHT_PAINTERS: Record<Highlight, Painter> = {
  path: frame('cyan', 0.3),
  other: frame('cyan', 0.08, [3, 7]),
  hint: frame('green', 0.16),
  wrong: frame('red', 0.3),
  threat: frame('pink', 0.26, [14, 9]),
  cursor: (context): void => {
    neon(context, 'ink', 4);
    context.lineWidth = 6;
    for (let corner = 0; corner < 4; corner++) {
      context.rotate(Math.PI / 2);
      context.stroke(new Path2D(`M${HALF - 24} ${HALF}H${HALF}v-24`));
    }
  },
};

function paintLink(context: CanvasRenderingContext2D, colour: Colour): void {
  polygon(context, [-17, -5, 0, -5, 0, -14, 18, 0, 0, 14, 0, 5, -17, 5]);
  context.strokeStyle = token('night');
  context.lineWidth = 6;
  context.stroke();
  neon(context, colour, 5);
  context.fill();
}
