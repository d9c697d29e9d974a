// Despite its name, this is the build of PixiJS that evaluates no text, as our CSP requires.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, type Container, type Renderer } from 'pixi.js';
import { Atlas } from './atlas';

const SOFTWARE_RENDERER = /swiftshader|llvmpipe|software|basic render/i;
/** Past this, more pixels cost frames and show nothing more. */
const MAX_RESOLUTION = 3;

/** The one PixiJS canvas. It has a fixed logical size, and is as sharp as its place allows. */
export class Stage {
  private static shared?: Stage;
  readonly atlas = new Atlas();
  private host?: { element: HTMLElement; widthPx: number; heightPx: number };

  private constructor(private readonly renderer: Renderer) {
    window.addEventListener('resize', () => this.fit());
  }

  /** Made once and kept: browsers allow a page only a few WebGL contexts. */
  static async open(): Promise<Stage> {
    Stage.shared ??= new Stage(await createRenderer());
    return Stage.shared;
  }

  /** The element must have the shape of the logical size. */
  mount(element: HTMLElement, widthPx: number, heightPx: number): void {
    this.host = { element, widthPx, heightPx };
    element.prepend(this.renderer.canvas);
    this.fit();
  }

  unmount(): void {
    this.renderer.canvas.remove();
    this.atlas.clear();
    this.host = undefined;
  }

  render(scene: Container): void {
    this.atlas.flush();
    this.renderer.render(scene);
  }

  private fit(): void {
    if (!this.host) return;
    const { element, widthPx, heightPx } = this.host;
    const resolution = (Math.max(1, element.clientWidth) * devicePixelRatio) / widthPx;
    this.renderer.resize(widthPx, heightPx, Math.min(resolution, MAX_RESOLUTION));
  }
}

function createRenderer(): Promise<Renderer> {
  return autoDetectRenderer({
    preference: hasGpu() ? ['webgl', 'canvas'] : ['canvas'],
    backgroundAlpha: 0,
    antialias: true,
    eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
  });
}

/** Emulated WebGL is slower than the 2D canvas, and only the renderer's name gives it away. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERER.test(name);
}
