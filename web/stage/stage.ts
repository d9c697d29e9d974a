import { computed, signal } from '@preact/signals';
import { type Container, type Renderer, Ticker } from 'pixi.js';
import { highContrast } from '../core/settings/settings';
import { Atlas } from './atlas';
import { canvasResets, noteCanvasReset } from './canvas-resets';
import { detectGpu, wantsWebGl } from './quality';
import { createRenderer } from './renderer';
import { snapToPixel } from './snap';

/** A higher resolution would lower the frame rate with no visible gain. */
const MAX_RESOLUTION = 3;
/** After this many lost contexts, the stage stops using WebGL. */
const MAX_CONTEXT_LOSSES = 3;

export interface MountOptions {
  readonly host: HTMLElement;
  readonly scene: Container;
  readonly widthPx: number;
  /**
   * If a height is given, the host must have the same shape. By default, the height follows the
   * host.
   */
  readonly heightPx?: number;
  /** This is called when the picture is lost for a moment. The stage restores it by itself. */
  readonly onContextLost?: () => void;
}

/**
 * The stage owns the page's only PixiJS canvas. A scene has a fixed logical size, and the
 * resolution follows the size of the host element.
 */
export class Stage {
  private static shared?: Stage;
  readonly atlas = new Atlas();
  /** One logical pixel covers this many CSS pixels. */
  scale = 1;
  private mounted?: MountOptions;
  private fittedResolution?: number;
  private hostHeightPx = 1;
  private drawnInContrast?: boolean;
  private drawnAfterResets?: number;
  private readonly losses = signal(0);
  private replacing = Promise.resolve();
  private readonly resizes = new ResizeObserver(() => this.measure());

  private constructor(private renderer: Renderer) {
    this.watchContext();
    const rendererKey = computed(() => `${this.mayUseWebGl()} ${this.losses.value}`);
    let currentKey = rendererKey.peek();
    rendererKey.subscribe((wanted) => {
      if (wanted !== currentKey) this.replacing = this.replacing.then(() => this.replaceRenderer());
      currentKey = wanted;
    });
  }

  /**
   * Gives the shared stage. It is created only once, because browsers allow a page few WebGL
   * contexts.
   */
  static async open(): Promise<Stage> {
    detectGpu();
    Stage.shared ??= new Stage(await createRenderer(wantsWebGl.value));
    return Stage.shared;
  }

  /** One logical pixel covers this many canvas pixels. */
  private get resolution(): number {
    return Math.min(this.scale * devicePixelRatio, MAX_RESOLUTION);
  }

  /** Rounds a coordinate to a whole canvas pixel, because letters blur between pixels. */
  snap(px: number): number {
    return snapToPixel(px, this.resolution);
  }

  mount(mounted: MountOptions): void {
    this.mounted = mounted;
    mounted.host.prepend(this.renderer.canvas);
    this.resizes.observe(mounted.host);
    this.measure();
  }

  unmount(): void {
    this.resizes.disconnect();
    this.renderer.canvas.remove();
    this.atlas.clear();
    this.mounted = this.fittedResolution = undefined;
  }

  render(): void {
    if (!this.mounted) return;
    const { renderer, resolution } = this;
    const { scene, widthPx, heightPx = this.hostHeightPx } = this.mounted;
    // This is checked at every frame, as no event reports a move to a screen with another pixel
    // ratio.
    if (resolution !== this.fittedResolution) renderer.resize(widthPx, heightPx, resolution);
    this.fittedResolution = resolution;
    this.drawnInContrast = highContrast.peek();
    this.drawnAfterResets = canvasResets.peek();
    this.atlas.flush();
    renderer.render(scene);
    Ticker.system.update();
  }

  /**
   * Draws a still scene again, but only after a canvas reset or a change of resolution or contrast.
   */
  renderIfStale(): void {
    const isFresh =
      this.resolution === this.fittedResolution &&
      highContrast.peek() === this.drawnInContrast &&
      canvasResets.peek() === this.drawnAfterResets;
    if (!isFresh) this.render();
  }

  private measure(): void {
    if (!this.mounted) return;
    this.scale = Math.max(1, this.mounted.host.clientWidth) / this.mounted.widthPx;
    const heightPx = Math.max(1, this.mounted.host.clientHeight) / this.scale;
    if (heightPx !== this.hostHeightPx) this.fittedResolution = undefined;
    this.hostHeightPx = heightPx;
    this.render();
  }

  private mayUseWebGl(): boolean {
    return wantsWebGl.value && this.losses.value < MAX_CONTEXT_LOSSES;
  }

  /**
   * Handles a lost context. A browser restores a 2D canvas by itself, but may never restore WebGL,
   * so a WebGL renderer is replaced.
   */
  private watchContext(): void {
    const { renderer } = this;
    renderer.canvas.addEventListener('contextlost', () => this.mounted?.onContextLost?.());
    renderer.canvas.addEventListener('contextrestored', noteCanvasReset);
    renderer.canvas.addEventListener('webglcontextlost', () => {
      if (renderer !== this.renderer) return;
      this.mounted?.onContextLost?.();
      // Some browsers clear the pictures' canvases too, and send no event for those.
      noteCanvasReset();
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
    // A scene caches the old renderer's drawing instructions, so it must rebuild them.
    if (this.mounted) this.mounted.scene.renderGroup.structureDidChange = true;
    this.render();
  }
}
