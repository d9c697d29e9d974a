import { Container, Graphics, Text } from 'pixi.js';
import { characters } from '../../../engine/core/text';
import {
  CHARACTER_WIDTH_PX,
  LANDING_Y_PX,
  WORD_HEIGHT_PX,
  WORD_PADDING_PX,
  type WordSnapshot,
  wordWidthPx,
} from '../../../engine/typing';
import { type Colour, token } from '../../ui/tokens';
import { WORD_FONT_PX, WORD_LETTER_SPACING_PX } from './word-font';

const APPEAR_TICKS = 7;
const DANGER_Y_PX = LANDING_Y_PX - 130;
const PULSE_TICKS = 40;
const RETICLE_GAP_PX = 7;
const RETICLE_ARM_PX = 12;

/** One falling word: its frame, its letters, and the reticle when it is the one being typed. */
export class WordSprite extends Container {
  private readonly boxWidth: number;
  private readonly letters: string[];
  private readonly backing = new Graphics();
  private readonly frame = new Graphics();
  private readonly typed = createLetters('cyan');
  private readonly untyped = createLetters('ink');
  /** What the shapes show now: they are rebuilt only when this changes. */
  private drawnLook = '';

  constructor(text: string) {
    super();
    this.boxWidth = wordWidthPx(text);
    this.letters = characters(text);
    this.backing
      .rect(0, 0, this.boxWidth, WORD_HEIGHT_PX)
      .fill({ color: token('night'), alpha: 0.92 });
    this.addChild(this.backing, this.frame, this.typed, this.untyped);
  }

  /** `time` is in ticks, with a fraction. */
  show(word: WordSnapshot, aimed: boolean, time: number): void {
    this.position.set(word.x, word.y + word.vy * (time % 1));
    this.alpha = Math.min(1, 0.3 + this.y / (word.vy * APPEAR_TICKS));

    const inDanger = word.y > DANGER_Y_PX && !word.targeted;
    const lit = word.targeted ? this.letters.length : word.matched;
    const colour = inDanger ? 'red' : lit > 0 ? 'cyan' : 'violet';
    this.frame.alpha = inDanger ? 0.75 + 0.25 * Math.sin((2 * Math.PI * time) / PULSE_TICKS) : 1;

    const look = `${lit} ${colour} ${aimed}`;
    if (look === this.drawnLook) return;
    this.drawnLook = look;
    this.drawFrame(colour, lit, aimed);
    this.place(this.typed, 0, lit);
    this.place(this.untyped, lit, this.letters.length);
  }

  private drawFrame(colour: Colour, lit: number, aimed: boolean): void {
    const { frame, boxWidth } = this;
    const color = token(colour);
    frame.clear();
    if (colour !== 'violet') {
      frame.rect(-2, -2, boxWidth + 4, WORD_HEIGHT_PX + 4).stroke({ color, width: 5, alpha: 0.22 });
    }
    frame.rect(0.75, 0.75, boxWidth - 1.5, WORD_HEIGHT_PX - 1.5).stroke({ color, width: 1.5 });
    if (lit > 0) {
      frame
        .rect(WORD_PADDING_PX, WORD_HEIGHT_PX - 5, lit * CHARACTER_WIDTH_PX, 2)
        .fill(token('cyan'));
    }
    if (aimed) this.drawReticle();
  }

  private drawReticle(): void {
    for (const [x, inwardX] of [
      [-RETICLE_GAP_PX, 1],
      [this.boxWidth + RETICLE_GAP_PX, -1],
    ] as const) {
      for (const [y, inwardY] of [
        [-RETICLE_GAP_PX, 1],
        [WORD_HEIGHT_PX + RETICLE_GAP_PX, -1],
      ] as const) {
        this.frame
          .moveTo(x + inwardX * RETICLE_ARM_PX, y)
          .lineTo(x, y)
          .lineTo(x, y + inwardY * RETICLE_ARM_PX);
      }
    }
    this.frame.stroke({ color: token('cyan'), width: 3 });
  }

  private place(text: Text, from: number, to: number): void {
    text.visible = to > from;
    if (!text.visible) return;
    text.text = this.letters.slice(from, to).join('');
    text.x = WORD_PADDING_PX + from * CHARACTER_WIDTH_PX;
    // The box is fixed by the rules, so letters from a wider fallback font are squeezed into it.
    text.scale.x = 1;
    const room = (to - from) * CHARACTER_WIDTH_PX;
    if (text.width > room + 1) text.width = room;
  }
}

function createLetters(colour: Colour): Text {
  return new Text({
    y: WORD_HEIGHT_PX / 2 - 1,
    anchor: { x: 0, y: 0.5 },
    style: {
      fontFamily: token('font-mono'),
      fontWeight: '600',
      fontSize: WORD_FONT_PX,
      letterSpacing: WORD_LETTER_SPACING_PX,
      fill: token(colour),
    },
  });
}
