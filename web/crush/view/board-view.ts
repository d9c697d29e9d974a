import { Container } from 'pixi.js';
import type { CrushEvent, Language, Tiles } from '../../../engine/crush';
import { Effects } from '../../../engine/effects';
import { ParticleLayer } from '../../stage/particle-layer';
import { watchFrame } from '../../stage/quality';
import { shake } from '../../stage/shake';
import type { Stage } from '../../stage/stage';
import { Bursts } from './bursts';
import { Faces } from './faces';
import { HighlightLayer } from './highlight-layer';
import type { Highlights } from './highlights';
import { BOARD_PX, Layout } from './layout';
import { TileLayer } from './tile-layer';

const MIDDLE = { x: BOARD_PX / 2, y: BOARD_PX / 2 };

/** Draws the grid. It knows the game only through events, and draws only while something changes. */
export class BoardView {
  private readonly scene = new Container();
  private readonly layout: Layout;
  private readonly tiles: TileLayer;
  private readonly highlights: HighlightLayer;
  private readonly bursts: Bursts;
  private readonly particles: ParticleLayer;
  private hasChanged = true;

  constructor(
    private readonly stage: Stage,
    private readonly host: HTMLElement,
    side: number,
    language: Language,
  ) {
    this.layout = new Layout(side);
    const faces = new Faces(this.layout.cellPx, language);
    const effects = new Effects(Date.now());
    this.tiles = new TileLayer(faces, this.layout);
    this.highlights = new HighlightLayer(faces, this.layout);
    this.bursts = new Bursts(effects, stage.atlas, this.layout.cellPx, language);
    this.particles = new ParticleLayer(effects, stage.atlas, this.bursts.firstShard);
    // The letters go on top: nothing may cover them.
    this.scene.addChild(
      faces.container,
      this.tiles.plates,
      this.highlights.container,
      this.particles.container,
      this.tiles.letters,
    );
    stage.mount({ host, scene: this.scene, widthPx: BOARD_PX, heightPx: BOARD_PX });
  }

  /** With no animation. */
  show(tiles: Tiles): void {
    this.tiles.arrange(tiles);
    this.moveTiles(1);
  }

  begin(event: CrushEvent): void {
    const { bursts, layout } = this;
    bursts.crumble(this.tiles.arrange(event.tiles));
    if (event.type === 'burst' && event.made) {
      bursts.forge(layout.centreOf(event.made.cell), event.made.power);
    } else if (event.type === 'power') {
      bursts.blast(layout.centreOf(event.cell), event.power);
      shake(this.host);
    } else if (event.type === 'joker' || event.type === 'reshuffle') {
      const isLocal = event.type === 'joker' && event.cells.length < event.tiles.length;
      if (!isLocal) bursts.glitter(MIDDLE, layout.side, 40);
      else for (const cell of event.cells) bursts.glitter(layout.centreOf(cell), 1, 3);
    }
  }

  /** From where the last stage left them, 0, to where this one does, 1. */
  moveTiles(share: number): void {
    this.tiles.move(share, (px) => this.stage.snap(px));
    this.hasChanged = true;
  }

  highlight(highlights: Highlights): void {
    this.highlights.show(highlights);
    this.hasChanged = true;
  }

  draw(elapsedMs: number): void {
    const isMoving = this.particles.advance(elapsedMs);
    if (isMoving) watchFrame(elapsedMs);
    if (isMoving || this.hasChanged) this.stage.render();
    else this.stage.renderIfStale();
    this.hasChanged = false;
  }

  destroy(): void {
    this.stage.unmount();
    this.scene.destroy({ children: true });
  }
}
