import { computed, signal } from '@preact/signals';
import type { Container, Renderer } from 'pixi.js';
import { highContrast } from '../core/settings/settings';
import { Atlas } from './atlas';
import { detectGpu, wantsWebGl } from './quality';
import { createRenderer } from './renderer';
import { noteWipe, wipes } from './wipes';

/** Past this, more pixels cost frames and show nothing more. */
const MAX_RESOLUTION = 3;
/** A driver that has lost this many contexts is not given another. */
const MAX_CONTEXT_LOSSES = 3;

export interface Show {
  readonly host: HTMLElement;
  readonly scene: Container;
  readonly widthPx: number;
  /** The host must then have that shape. Without it, the stage takes the host's. */
  readonly heightPx?: number;
  /** The picture has gone for a moment. The stage brings it back by itself. */
  readonly onContextLost?: () => void;
}

/** The one PixiJS canvas. It has a fixed logical size, and is as sharp as its place allows. */
export class Stage {
  private static shared?: Stage;
  readonly atlas = new Atlas();
  /** CSS pixels for each logical pixel. */
  scale = 1;
  private show?: Show;
  private fittedResolution?: number;
  private hostHeightPx = 1;
  private drawnInContrast?: boolean;
  private drawnAfterWipes?: number;
  private readonly losses = signal(0);
  private replacing = Promise.resolve();
  private readonly resizes = new ResizeObserver(() => this.measure());

  private constructor(private renderer: Renderer) {
    this.watchContext();
    const order = computed(() => `${this.mayUseWebGl()} ${this.losses.value}`);
    let filled = order.peek();
    order.subscribe((wanted) => {
      if (wanted !== filled) this.replacing = this.replacing.then(() => this.replaceRenderer());
      filled = wanted;
    });
  }

  /** Made once and kept: browsers allow a page only a few WebGL contexts. */
  static async open(): Promise<Stage> {
    detectGpu();
    Stage.shared ??= new Stage(await createRenderer(wantsWebGl.value));
    return Stage.shared;
  }

  /** Canvas pixels for each logical pixel. */
  private get resolution(): number {
    return Math.min(this.scale * devicePixelRatio, MAX_RESOLUTION);
  }

  /** To the canvas's own pixels: between them, letters blur. */
  snap(px: number): number {
    return Math.round(px * this.resolution) / this.resolution;
  }

  mount(show: Show): void {
    this.show = show;
    show.host.prepend(this.renderer.canvas);
    this.resizes.observe(show.host);
    this.measure();
  }

  unmount(): void {
    this.resizes.disconnect();
    this.renderer.canvas.remove();
    this.atlas.clear();
    this.show = this.fittedResolution = undefined;
  }

  render(): void {
    if (!this.show) return;
    const { renderer, resolution } = this;
    const { scene, widthPx, heightPx = this.hostHeightPx } = this.show;
    // Asked at every frame, since no event tells of a move to a screen with another pixel ratio.
    if (resolution !== this.fittedResolution) renderer.resize(widthPx, heightPx, resolution);
    this.fittedResolution = resolution;
    this.drawnInContrast = highContrast.peek();
    this.drawnAfterWipes = wipes.peek();
    this.atlas.flush();
    renderer.render(scene);
  }

  /** For a scene that stands still: it is drawn only after a wipe, or a change of screen or contrast. */
  renderIfStale(): void {
    const isFresh =
      this.resolution === this.fittedResolution &&
      highContrast.peek() === this.drawnInContrast &&
      wipes.peek() === this.drawnAfterWipes;
    if (!isFresh) this.render();
  }

  private measure(): void {
    if (!this.show) return;
    this.scale = Math.max(1, this.show.host.clientWidth) / this.show.widthPx;
    const heightPx = Math.max(1, this.show.host.clientHeight) / this.scale;
    if (heightPx !== this.hostHeightPx) this.fittedResolution = undefined;
    this.hostHeightPx = heightPx;
    this.render();
  }

  private mayUseWebGl(): boolean {
    return wantsWebGl.value && this.losses.value < MAX_CONTEXT_LOSSES;
  }

  /** A browser restores a 2D canvas by itself. It may never restore WebGL, so that is made anew. */
  private watchContext(): void {
    const { renderer } = this;
    renderer.canvas.addEventListener('contextlost', () => this.show?.onContextLost?.());
    renderer.canvas.addEventListener('contextrestored', noteWipe);
    renderer.canvas.addEventListener('webglcontextlost', () => {
      if (renderer !== this.renderer) return;
      this.show?.onContextLost?.();
      // Some browsers wipe the pictures' canvases too, and send no event for those.
      noteWipe();
      this.losses.value += 1;
    });
  }

  private async replaceRenderer(): Promise<void> {
    const old = this.renderer;
    this.renderer = await createRenderer(this.mayUseWebGl());
    this.fittedResolution = undefined;
    this.watchContext();
    old.canvas.replaceWith(this.renderer.canvas);
    old.destroy();
    // A scene keeps the drawing orders that the old renderer wrote for it.
    if (this.show) this.show.scene.renderGroup.structureDidChange = true;
    this.render();
  }
}
