import { characters } from '../../engine/core/text';
import type { Piece, Point } from '../../engine/effects';
import type { Atlas } from './atlas';
import { polygon, setCentredFont, setNeonStyle } from './paint';
import { cssToken } from './tokens';

/** The outline and the glow reach this far past a letter's ink. */
const GLOW_PX = 3;
/** A crack is longer than any letter. */
const CRACK_PX = 100;
const GOLDEN_ANGLE = 2.4;

/**
 * Cuts each letter into two shards, along a crack whose angle differs from letter to letter. With
 * more cracks, a shard would no longer look like a piece of its letter.
 */
export class GlyphShards {
  /** Each piece's position is relative to the centre of its letter. */
  private readonly byLetter = new Map<string, Piece[]>();
  private readonly measurer = document.createElement('canvas').getContext('2d')!;

  constructor(
    private readonly atlas: Atlas,
    private readonly font: string,
    private readonly advancePx: number,
  ) {
    setCentredFont(this.measurer, font);
  }

  /** Paints every new letter of `text` now, so that no hit has to upload a texture. */
  addLetters(text: string): void {
    for (const letter of new Set(characters(text.replaceAll(' ', '')))) {
      if (this.byLetter.has(letter)) continue;
      const crack = GOLDEN_ANGLE * letter.codePointAt(0)!;
      const pieces = [crack, crack + Math.PI].flatMap((angle) => this.addShard(letter, angle));
      this.byLetter.set(letter, pieces);
    }
  }

  /** Gives the shards of a word. Each starts exactly where that part of its letter was drawn. */
  of(word: string, centre: Point): Piece[] {
    const letters = characters(word);
    return letters.flatMap((letter, place) => {
      const letterX = centre.x + (place + 0.5 - letters.length / 2) * this.advancePx;
      const pieces = this.byLetter.get(letter) ?? [];
      return pieces.map(({ sprite, x, y }) => ({ sprite, x: letterX + x, y: centre.y + y }));
    });
  }

  /** Adds the half of a letter that lies clockwise of the crack. Gives no piece if that half is empty, or the atlas is full. */
  private addShard(letter: string, angle: number): Piece[] {
    const box = boxOfHalf(this.measurer.measureText(letter), angle);
    if (!box) return [];
    const { x, y, width, height } = box;
    const corners = [angle, angle + Math.PI / 2, angle + Math.PI].flatMap((heading) => [
      Math.cos(heading) * CRACK_PX,
      Math.sin(heading) * CRACK_PX,
    ]);
    const sprite = this.atlas.add(width, height, (context) => {
      context.translate(-x, -y);
      polygon(context, corners);
      context.clip();
      setNeonStyle(context, 'cyan', 4);
      setCentredFont(context, this.font);
      // A dark outline keeps the shard visible against the bright sky of Fever.
      context.strokeStyle = cssToken('night');
      context.lineWidth = 2;
      context.lineJoin = 'round';
      context.strokeText(letter, 0, 0, this.advancePx);
      context.shadowBlur = 0;
      context.fillStyle = cssToken('ink');
      context.fillText(letter, 0, 0, this.advancePx);
    });
    return sprite === undefined ? [] : [{ sprite, x, y }];
  }
}

interface CentredBox extends Point {
  readonly width: number;
  readonly height: number;
}

/**
 * Gives the smallest box around the part of a letter that lies clockwise of a crack. With no GPU,
 * the empty pixels of spinning shards would be much of a frame's work.
 */
function boxOfHalf(ink: TextMetrics, angle: number): CentredBox | undefined {
  const reach = (px: number): number => Math.ceil(px + GLOW_PX);
  const xs: number[] = [];
  const ys: number[] = [];
  for (let x = -reach(ink.actualBoundingBoxLeft); x <= reach(ink.actualBoundingBoxRight); x++) {
    for (
      let y = -reach(ink.actualBoundingBoxAscent);
      y <= reach(ink.actualBoundingBoxDescent);
      y++
    ) {
      if (y * Math.cos(angle) <= x * Math.sin(angle)) continue;
      xs.push(x);
      ys.push(y);
    }
  }
  if (xs.length === 0) return undefined;
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) - left + 1;
  const height = Math.max(...ys) - top + 1;
  return { x: left + (width - 1) / 2, y: top + (height - 1) / 2, width, height };
}
