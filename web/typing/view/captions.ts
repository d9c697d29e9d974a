import { Container, Text } from 'pixi.js';
import type { Point } from '../../../engine/effects';
import { FIELD_WIDTH_PX } from '../../../engine/typing';
import { type Colour, token } from '../../ui/tokens';

const LIFE_TICKS = 110;
const FADE_TICKS = 25;
const MAKE_WAY_TICKS = 6;
const RISE_PX = 36;
const MARGIN_PX = 12;
const MAX_WIDTH_PX = 460;

/** Texts that float up from a spot and fade: what a hit earned, and what its word means. */
export class Captions {
  readonly container = new Container();
  private live: { caption: Container; startY: number; ageTicks: number; ticksLeft: number }[] = [];

  add(at: Point, colour: Colour, headline: string, detail = ''): void {
    const caption = this.container.addChild(new Container());
    const stroke = { color: token('night'), width: 4, join: 'round' } as const;
    caption.addChild(
      new Text({
        text: headline,
        anchor: { x: 0.5, y: 1 },
        style: {
          fontFamily: token('font-display'),
          fontWeight: '800',
          fontSize: 26,
          fill: token(colour),
          stroke,
        },
      }),
      new Text({
        text: detail,
        anchor: { x: 0.5, y: 0 },
        style: {
          fontFamily: token('font-prose'),
          fontSize: 16,
          fill: token('ink'),
          stroke,
          align: 'center',
          wordWrap: true,
          wordWrapWidth: MAX_WIDTH_PX,
          breakWords: true,
        },
      }),
    );

    // Whole and inside the field, wherever the word was.
    const reach = caption.width / 2 + MARGIN_PX;
    caption.x = Math.min(Math.max(at.x, reach), FIELD_WIDTH_PX - reach);
    caption.y = Math.max(at.y, RISE_PX + 3 * MARGIN_PX);
    this.makeWayFor(caption);
    this.live.push({ caption, startY: caption.y, ageTicks: 0, ticksLeft: LIFE_TICKS });
  }

  step(): void {
    for (const entry of this.live) {
      const { caption, startY } = entry;
      const ticksLeft = --entry.ticksLeft;
      const shareToGo = 1 - ++entry.ageTicks / LIFE_TICKS;
      caption.y = startY - RISE_PX * (1 - shareToGo ** 3);
      caption.alpha = Math.min(1, ticksLeft / FADE_TICKS);
      if (ticksLeft === 0) caption.destroy({ children: true, style: true });
    }
    this.live = this.live.filter(({ caption }) => !caption.destroyed);
  }

  /** Two texts on top of each other cannot be read, so an older one in the way fades at once. */
  private makeWayFor(newcomer: Container): void {
    const path = newcomer.getBounds().rectangle.clone().pad(0, RISE_PX);
    for (const entry of this.live) {
      if (entry.caption.getBounds().rectangle.intersects(path)) {
        entry.ticksLeft = Math.min(entry.ticksLeft, MAKE_WAY_TICKS);
      }
    }
  }
}
