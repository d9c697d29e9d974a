import { CanvasSource, type Renderer, Sprite, Texture } from 'pixi.js';
import { highContrast } from '../core/settings/settings';
import type { Painter } from './paint';
import { createWatchedCanvas, wipes } from './wipes';

/**
 * A sprite with a canvas of its own, for text and glowing shapes. It is painted pixel for pixel at
 * the renderer's resolution, and again only when that, the contrast or its subject changes, or
 * its canvas has been wiped.
 */
export class Picture extends Sprite {
  private readonly source: CanvasSource;
  private subject?: { widthPx: number; heightPx: number; paint: Painter };
  private painted?: { resolution: number; highContrast: boolean; wipes: number };

  constructor() {
    const source = new CanvasSource({ resource: document.createElement('canvas'), resolution: 1 });
    super({ texture: new Texture({ source, dynamic: true }), anchor: 0.5 });
    this.source = source;
    this.onRender = (renderer: Renderer): void => this.repaint(renderer.resolution);
  }

  set(widthPx: number, heightPx: number, paint: Painter): void {
    this.subject = { widthPx, heightPx, paint };
    this.painted = undefined;
  }

  override destroy(): void {
    super.destroy({ texture: true, textureSource: true });
  }

  private repaint(resolution: number): void {
    const { subject, painted, source } = this;
    const isCurrent =
      painted?.resolution === resolution &&
      painted.highContrast === highContrast.value &&
      painted.wipes === wipes.peek();
    if (!subject || isCurrent) return;
    this.painted = { resolution, highContrast: highContrast.value, wipes: wipes.peek() };

    // An even number of pixels each way, so that the middle lies between two.
    const halfWidth = Math.ceil((subject.widthPx * resolution) / 2);
    const halfHeight = Math.ceil((subject.heightPx * resolution) / 2);
    // A new canvas, since the browser keeps every text that one has drawn for as long as it lives.
    const canvas = createWatchedCanvas(2 * halfWidth, 2 * halfHeight);
    source.resource = canvas;
    source.resize((2 * halfWidth) / resolution, (2 * halfHeight) / resolution, resolution);
    const context = canvas.getContext('2d')!;
    context.setTransform(resolution, 0, 0, resolution, halfWidth, halfHeight);
    subject.paint(context);
    source.update();
    // The texture follows a change of pixels by itself, but not one of resolution alone.
    this.texture.update();
  }
}
