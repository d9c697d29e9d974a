// Despite its name, this is the build of PixiJS that evaluates no text, as our CSP requires.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, type Renderer, Ticker, type WebGLRenderer } from 'pixi.js';

const OPTIONS = {
  backgroundAlpha: 0,
  // PixiJS would fetch its pointer, filter and accessibility code now. None of it is used.
  skipExtensionImports: true,
};

/** Creates a WebGL renderer if it is wanted and available, and a 2D canvas renderer otherwise. */
export async function createRenderer(webGl: boolean): Promise<Renderer> {
  try {
    return await start(
      webGl ? new (await import('./webgl-renderer')).WebGLRenderer() : new CanvasRenderer(),
    );
  } catch (error) {
    if (webGl) return createRenderer(false);
    throw error;
  }
}

async function start(renderer: WebGLRenderer | CanvasRenderer): Promise<Renderer> {
  // PixiJS would ask for every frame, even behind a menu, only to see if it should free textures.
  // The stage lets it do that when it draws.
  Ticker.system.autoStart = false;
  await renderer.init(OPTIONS);
  return renderer;
}
