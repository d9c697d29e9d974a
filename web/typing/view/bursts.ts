import { characters } from '../../../engine/core/text';
import {
  type Effects,
  type Piece,
  type Point,
  shatter,
  sparks,
  swell,
} from '../../../engine/effects';
import { CHARACTER_WIDTH_PX, FIELD_HEIGHT_PX } from '../../../engine/typing';
import type { Atlas } from '../../stage/atlas';
import { addGlow, addRing, addSpark } from '../../stage/effect-sprites';
import { token } from '../../ui/tokens';
import { wordFont } from './word-font';

/** A letter's picture, glow included, breaks into a grid of shards. */
const GLYPH = { width: 26, height: 42, columns: 2, rows: 2 };

/** What each moment of the game throws into the particle world. */
export class Bursts {
  private readonly sprites;
  private readonly shardsByLetter = new Map<string, number[]>();

  /** Paints the deck's letters now, so that no hit has to upload a texture. */
  constructor(
    private readonly effects: Effects,
    atlas: Atlas,
    deckText: string,
  ) {
    this.sprites = {
      sparks: (['cyan', 'pink', 'cyan', 'amber'] as const).map((colour) => addSpark(atlas, colour)),
      embers: (['red', 'pink'] as const).map((colour) => addSpark(atlas, colour)),
      ring: addRing(atlas, 'cyan'),
      feverRing: addRing(atlas, 'pink'),
      flash: addGlow(atlas, 'cyan'),
      flare: addGlow(atlas, 'red'),
    };
    for (const letter of new Set(characters(deckText))) {
      this.shardsByLetter.set(letter, addGlyph(atlas, letter));
    }
  }

  muzzleFlash(at: Point): void {
    swell(this.effects, at, {
      sprite: this.sprites.flash,
      fromScale: 0.9,
      toScale: 0.3,
      lifeTicks: 8,
    });
  }

  hit(text: string, centre: Point): void {
    const { effects, sprites } = this;
    swell(effects, centre, { sprite: sprites.flash, fromScale: 1.5, toScale: 2.4, lifeTicks: 24 });
    swell(effects, centre, { sprite: sprites.ring, fromScale: 0.5, toScale: 1.6, lifeTicks: 28 });
    sparks(effects, centre, { sprites: sprites.sparks, count: 44, speed: 11 });
    shatter(effects, centre, this.shardsOf(text, centre));
  }

  miss(text: string, centre: Point): void {
    const { effects, sprites } = this;
    const floor = { x: centre.x, y: FIELD_HEIGHT_PX };
    const fan = { direction: -Math.PI / 2, spread: 0.9 * Math.PI };
    swell(effects, floor, { sprite: sprites.flare, fromScale: 2, toScale: 3.5, lifeTicks: 28 });
    sparks(effects, floor, {
      sprites: sprites.embers,
      count: 12 + 3 * text.length,
      speed: 11,
      ...fan,
    });
  }

  fever(at: Point): void {
    const { effects, sprites } = this;
    swell(effects, at, { sprite: sprites.feverRing, fromScale: 0.5, toScale: 5, lifeTicks: 30 });
    sparks(effects, at, {
      sprites: sprites.sparks,
      count: 60,
      speed: 24,
      direction: -Math.PI / 2,
      spread: Math.PI,
    });
  }

  /** Each shard starts exactly where that part of its letter stood. */
  private shardsOf(text: string, centre: Point): Piece[] {
    const letters = characters(text);
    const { width, height, columns, rows } = GLYPH;
    return letters.flatMap((letter, place) => {
      const letterX = centre.x + (place + 0.5 - letters.length / 2) * CHARACTER_WIDTH_PX;
      return (this.shardsByLetter.get(letter) ?? []).map((sprite, index) => ({
        sprite,
        x: letterX + (((index % columns) + 0.5) / columns - 0.5) * width,
        y: centre.y + ((Math.floor(index / columns) + 0.5) / rows - 0.5) * height,
      }));
    });
  }
}

function addGlyph(atlas: Atlas, letter: string): number[] {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.font = wordFont();
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillStyle = token('ink');
    context.shadowColor = token('cyan');
    context.shadowBlur = 6;
    context.fillText(letter, 0, 0, CHARACTER_WIDTH_PX);
  };
  return atlas.add(GLYPH.width, GLYPH.height, paint, GLYPH.columns, GLYPH.rows);
}
