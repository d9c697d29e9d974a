import { median, rounded } from '../statistics';
import { HD, openTab, type Rig } from './rig';

const PARTICLES = 5000;
const WARM_UP_FRAMES = 60;
const FRAMES = 120;

declare const particles: {
  timeFrames: (how: string, count: number, frames: number) => Promise<number[]>;
};

/** Script time for a crowded frame on WebGL, against the same scene on a plain 2D canvas. */
export async function reportParticleCost(rig: Rig): Promise<void> {
  const content = await bundle('bench/page/particles.ts', 'particles');
  const time = async (how: 'webgl' | 'plain'): Promise<number> => {
    const page = await openTab(rig, HD);
    await page.addStyleTag({ path: 'web/ui/tokens.css' });
    await page.addScriptTag({ content });
    const order = [how, PARTICLES, WARM_UP_FRAMES + FRAMES] as const;
    const times = await page.evaluate((args) => particles.timeFrames(...args), order);
    await page.close();
    return median(times.slice(WARM_UP_FRAMES));
  };
  const webGl = await time('webgl');
  const plain = await time('plain');

  console.log(
    `\nScript time for a frame of ${PARTICLES} particles (median of ${FRAMES}; target 0.2)`,
  );
  console.table([
    {
      'WebGL ms': rounded(webGl),
      'plain Canvas2D ms': rounded(plain),
      ratio: rounded(webGl / plain, 3),
    },
  ]);
}

/** One script that puts the entry's exports in a global. */
async function bundle(entry: string, name: string): Promise<string> {
  const { build } = await import('vite');
  const built = await build({
    logLevel: 'error',
    configFile: false,
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  });
  const [first] = [built].flat();
  if (!first || !('output' in first)) throw new Error(`${entry} was not built.`);
  return first.output[0].code;
}
