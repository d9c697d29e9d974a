import { Container, Sprite } from 'pixi.js';
import type { Tile, Tiles } from '../../../engine/crush';
import type { Point } from '../../../engine/effects';
import type { Faces } from './faces';
import type { Layout } from './layout';

export interface Placed {
  readonly tile: Tile;
  readonly to: Point;
}

interface Shown extends Placed {
  readonly from: Point;
  readonly plate: Sprite;
  readonly letter: Sprite;
}

/** The tiles. Plates and letters are apart, so that effects can pass between them. */
export class TileLayer {
  readonly plates = new Container();
  readonly letters = new Container();
  private shown = new Map<number, Shown>();

  constructor(
    private readonly faces: Faces,
    private readonly layout: Layout,
  ) {}

  /** Sends each tile towards its cell, the new ones from above the board. Returns those that have gone. */
  arrange(tiles: Tiles): Placed[] {
    const { side, cellPx } = this.layout;
    const before = this.shown;
    const isNew = (tile?: Tile): boolean => tile !== undefined && !before.has(tile.id);
    const drops = Array.from(
      { length: side },
      (_, column) => tiles.filter((tile, cell) => cell % side === column && isNew(tile)).length,
    );
    this.shown = new Map();
    tiles.forEach((tile, cell) => {
      if (!tile) return;
      const known = before.get(tile.id);
      const to = this.layout.centreOf(cell);
      const { plate, letter } = known ?? this.create();
      plate.texture = this.faces.plate(tile.power);
      letter.texture = this.faces.letter(tile.letter);
      const from = known?.to ?? { x: to.x, y: to.y - drops[cell % side]! * cellPx };
      this.shown.set(tile.id, { tile, from, to, plate, letter });
    });
    const gone = [...before.values()].filter(({ tile }) => !this.shown.has(tile.id));
    for (const { plate, letter } of gone) for (const sprite of [plate, letter]) sprite.destroy();
    return gone;
  }

  /** `share` is how much of the way they have come. */
  move(share: number, snap: (px: number) => number): void {
    for (const { from, to, plate, letter } of this.shown.values()) {
      const x = from.x + (to.x - from.x) * share;
      const y = from.y + (to.y - from.y) * share;
      for (const sprite of [plate, letter]) sprite.position.set(snap(x), snap(y));
    }
  }

  private create(): Pick<Shown, 'plate' | 'letter'> {
    return {
      plate: this.plates.addChild(new Sprite({ anchor: 0.5 })),
      letter: this.letters.addChild(new Sprite({ anchor: 0.5 })),
    };
  }
}
