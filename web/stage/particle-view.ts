import {
  CanvasRenderer,
  Container,
  Particle,
  ParticleContainer,
  RenderContainer,
  type Renderer,
} from 'pixi.js';
import type { Effects } from '../../engine/effects';
import type { Atlas } from './atlas';
import { quality } from './quality';

/** Draws a particle world straight from its arrays, with pooled PixiJS particles. */
export class ParticleView {
  readonly container = new Container();
  private readonly particles: ParticleContainer;
  private readonly pool: Particle[] = [];

  /**
   * The atlas must hold at least one picture. Sprites from the number `firstInFront` upwards are
   * drawn over the others.
   */
  constructor(
    protected readonly effects: Effects,
    private readonly atlas: Atlas,
    private readonly firstInFront = Infinity,
  ) {
    this.particles = new ParticleContainer({
      texture: atlas.textures[0],
      dynamicProperties: { position: true, rotation: true, vertex: true, uvs: true, color: true },
    });
    this.container.addChild(new RenderContainer(chooseSmoothing), this.particles);
  }

  /** `fraction` is how far time has run into the next tick. */
  draw(fraction: number): void {
    const { live, columns } = this.effects;
    const shown = this.particles.particleChildren;
    shown.length = live.length;
    let back = 0;
    let front = live.length;
    for (let index = 0; index < live.length; index++) {
      const entity = live[index]!;
      const sprite = columns.sprite[entity]!;
      const texture = this.atlas.textures[sprite]!;
      const particle = (this.pool[index] ??= new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
      particle.texture = texture;
      particle.x = columns.x[entity]! + columns.vx[entity]! * fraction;
      particle.y = columns.y[entity]! + columns.vy[entity]! * fraction;
      particle.rotation = columns.rotation[entity]!;
      particle.scaleX = particle.scaleY = columns.scale[entity]!;
      particle.alpha = columns.opacity[entity]!;
      shown[sprite < this.firstInFront ? back++ : --front] = particle;
    }
    this.particles.update();
  }
}

/**
 * With no GPU, smoothing is most of the cost of a turned or scaled picture, and a flying particle
 * hardly shows it. The next sprite turns it on again.
 */
function chooseSmoothing(renderer: Renderer): void {
  if (renderer instanceof CanvasRenderer)
    renderer.canvasContext.activeContext.imageSmoothingEnabled = quality.peek() !== 'lightest';
}
