import type { Page } from 'playwright-core';
import { look, openTab, type Rig, type Seen, type Size } from '../browser/rig';

export const FRAME_MS = 40;
const LONG_FRAME_MS = 200;
const MAX_FRAMES = 3000;

/**
 * The real game on a clock that moves one frame at a time, CSS animations included. So a picture
 * can be taken of every frame, however slowly this computer draws.
 */
export class Studio {
  /** Called after each frame while it is set. */
  camera?: () => Promise<unknown>;

  private constructor(readonly page: Page) {}

  static async open(rig: Rig, size: Size, settings: object): Promise<Studio> {
    const page = await openTab(rig, size, settings);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(rig.url);
    await page.evaluate(() => document.fonts.ready);
    return new Studio(page);
  }

  async frames(count: number, frameMs = FRAME_MS): Promise<void> {
    for (let frame = 0; frame < count; frame++) {
      await this.page.clock.fastForward(frameMs);
      await this.page.evaluate(advanceAnimations, frameMs);
      await this.camera?.();
    }
  }

  /** Gives what takes a still, so many frames after something is shown. Its file's name begins so. */
  photographer(start: string): (moment: string, shown: string, frames?: number) => Promise<void> {
    return async (moment, shown, frames = 12): Promise<void> => {
      await this.page.locator(shown).first().waitFor();
      await this.frames(frames);
      await this.page.screenshot({ path: `${start}-${moment}.png` });
    };
  }

  /** In long frames while nobody is filming, unless the moment has to be met exactly. */
  async until(done: (seen: Seen) => boolean, exactly = this.camera !== undefined): Promise<Seen> {
    for (let frame = 0; frame < MAX_FRAMES; frame++) {
      const seen = await look(this.page);
      if (done(seen)) return seen;
      await this.frames(1, exactly ? FRAME_MS : LONG_FRAME_MS);
    }
    throw new Error(`The moment never came: ${JSON.stringify(await look(this.page))}`);
  }

  /** The text of the lowest word that can be shot, once it has fallen this far. */
  async nextWord(fallenPx = 0): Promise<string> {
    const find = ({ words }: Seen): string | undefined =>
      words.find(({ targeted, y }) => !targeted && y >= fallenPx)?.text;
    return find(await this.until((seen) => find(seen) !== undefined))!;
  }

  /** At 100 words a minute. */
  async type(text: string): Promise<void> {
    for (const letter of text) {
      await (this.camera ? this.frames(3) : this.frames(1, 3 * FRAME_MS));
      await this.page.keyboard.type(letter);
    }
  }

  async shoot(fallenPx = 0): Promise<void> {
    await this.type(`${await this.nextWord(fallenPx)}\n`);
  }
}

function advanceAnimations(elapsedMs: number): void {
  for (const animation of document.getAnimations()) {
    if (animation.playState === 'running') {
      animation.id = 'stepped';
      animation.pause();
      if (animation.effect?.getTiming().iterations === 1) animation.currentTime = 0;
    }
    if (animation.id !== 'stepped') continue;
    const time = Number(animation.currentTime) + elapsedMs;
    if (time < Number(animation.effect?.getComputedTiming().endTime)) animation.currentTime = time;
    else animation.finish();
  }
}
