import { wordWidthPx } from '../../engine/typing';
import { useApp } from '../support/app';
import { Player } from '../support/browser';

const HUD_PX = 56;

const app = useApp();

async function playing(level: number, prepare?) {
  const player = await Player.open(app.url, { serverClock: app.clock, prepare });
  await player.start('ace', level);
  return player;
}

/** The colour where a word's letters are, or were. */
function lettersOf(player: Player, { text, x, y }) {
  return player.colourAt(x + 12, HUD_PX + y + 8, wordWidthPx(text) - 24, 24);
}

/** The page picks WebGL by the renderer's name, so a made-up one gets the emulated WebGL used. */
function pretendGpu(page) {
  return page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
  });
}

function withoutWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type.startsWith('webgl') ? null : getContext.call(this, type, options);
    };
  });
}

test.each([
  ['webgl2', pretendGpu],
  ['2d', withoutWebGl],
])(
  'on a %s canvas a word is drawn, lit, shot and shattered, run after run',
  async (context, prepare) => {
    const player = await playing(1, prepare);
    const canvas = player.page.locator('canvas');

    for (const isLast of [false, true]) {
      expect(
        await canvas.evaluate(
          (element: HTMLCanvasElement, type) => !!element.getContext(type),
          context,
        ),
      ).toBe(true);
      await player.wait(1000);
      const [word] = (await player.snapshot()).words;
      const plain = await lettersOf(player, word);
      expect(plain.red).toBeGreaterThan(35);

      await player.page.keyboard.type(word.text.toUpperCase());
      await player.wait(50);
      const lit = await lettersOf(player, word);
      expect(lit.red).toBeLessThan(plain.red * 0.6);
      expect(lit.green).toBeGreaterThan(35);

      await player.page.keyboard.press('Enter');
      expect(await player.field.inputValue()).toBe('');
      expect(await player.snapshot()).toMatchObject({ shots: [{ x: 640, y: 580 }], score: 0 });
      await player.wait(150);
      const flying = await player.snapshot();
      expect(flying.shots[0].y).toBeLessThan(400);
      expect(flying.words[0]).toMatchObject({ targeted: true, y: word.y + 10 });

      const struck = await player.until(({ shots }) => shots.length === 0, 17);
      expect(struck).toMatchObject({ words: [], score: word.points + 1 });
      expect(struck.particles).toBeGreaterThan(4 * word.text.length);
      expect((await lettersOf(player, { ...word, y: word.y + 12 })).green).toBeGreaterThan(60);
      await player.until(({ particles }) => particles === 0);

      await player.endRun();
      if (!isLast) await player.play('Play again');
    }
  },
);

test('no word comes, and no key counts, before the countdown ends', async () => {
  const player = await Player.open(app.url);
  await player.choose('ace', 3);
  await player.button('Start').click();
  await player.field.waitFor();
  await player.wait(1250);
  await player.page.keyboard.type('early');
  expect(await player.snapshot()).toMatchObject({ scene: 'play', tick: 0, words: [] });
  await player.page.keyboard.press('Escape');
  expect(await player.snapshot()).toMatchObject({ paused: true, words: [] });
  await player.page.keyboard.press('Escape');
  await player.wait(1500);
  expect(await player.snapshot()).toMatchObject({ tick: 0, words: [{ y: 0 }] });
  expect(await player.field.inputValue()).toBe('');
});

test.each([16, 33, 400])('frames of %i ms give the same pixels a second', async (frameMs) => {
  const player = await playing(3);
  await player.wait(1000, frameMs);
  await player.wait(16, 16);
  const { tick, words } = await player.snapshot();
  expect([60, 61]).toContain(tick);
  expect(words.map(({ y }) => y)).toEqual([2 * tick, 2 * (tick - 60)]);
});

test('Esc stops time and hides the words, and Resume counts down and goes on', async () => {
  const player = await playing(1);
  await player.wait(1000);
  const before = await player.snapshot();
  const [word] = before.words;
  await player.page.keyboard.type(word.text[0]);
  await player.page.keyboard.press('Escape');
  await player.wait(30_000, 5000);
  expect(await player.snapshot()).toEqual({ ...before, paused: true });
  expect((await lettersOf(player, word)).green).toBeLessThan(12);

  await player.button('Resume').click();
  await player.wait(1500);
  expect(await player.snapshot()).toEqual(before);
  await player.page.keyboard.type(`${word.text.slice(1)}\n`);
  await player.wait(1000);
  expect(await player.snapshot()).toMatchObject({ tick: 120, combo: 1, wpm: 30 });
});

test.each([
  ['a frame that takes over a second', (player) => player.wait(5000, 5000)],
  [
    'the window losing focus',
    (player) => player.page.evaluate(() => dispatchEvent(new Event('blur'))),
  ],
])('%s pauses the game, and Esc resumes it', async (_, interrupt) => {
  const player = await playing(3);
  await interrupt(player);
  await player.button('Resume').waitFor();
  expect(await player.snapshot()).toMatchObject({ paused: true, tick: 0 });
  await player.page.keyboard.press('Escape');
  await player.wait(2500);
  expect(await player.snapshot()).toMatchObject({ paused: false, tick: 60 });
});

test('End run counts a shot that is still in flight', async () => {
  const player = await playing(3);
  const { points } = await player.shoot();
  await player.endRun();
  expect(await player.snapshot()).toMatchObject({
    scene: 'result',
    score: points + 2,
    maxCombo: 1,
  });
});

test('text that fits no word is marked, and a wrong Enter only clears it', async () => {
  const player = await playing(1);
  await player.hit();
  await player.page.keyboard.type('zzz');
  await player.wait(16);
  expect(await player.field.getAttribute('aria-invalid')).toBe('true');
  const before = await player.snapshot();
  await player.page.keyboard.press('Enter');
  expect(await player.field.inputValue()).toBe('');
  expect(await player.snapshot()).toEqual(before);
});

test('typing works after a click elsewhere, and the field clears when its word lands', async () => {
  const player = await playing(3);
  await player.page.mouse.click(100, 400);
  const [{ text }] = (await player.snapshot()).words;
  await player.page.keyboard.type(text);
  expect(await player.field.inputValue()).toBe(text);
  const { words } = await player.until(({ hp }) => hp === 90);
  const beginsAnother = words.some((word) => word.text.startsWith(text));
  expect(await player.field.inputValue()).toBe(beginsAnother ? text : '');
  expect(await player.page.getByRole('meter', { name: 'HP' }).getAttribute('aria-valuenow')).toBe(
    '90',
  );
});

test('a run needs no network, and a snapshot cannot change it', async () => {
  const player = await playing(2);
  await player.page.context().setOffline(true);
  await player.page.evaluate(() => {
    const snapshot = window.cybertyper.snapshot();
    snapshot.score = snapshot.words[0].points = 1e6;
  });
  const { points } = await player.hit();
  expect(points).toBeLessThan(100);
  expect((await player.snapshot()).score).toBe(points + 1.5);
});

test.each([
  [1920, 1080],
  [1920, 700],
  [900, 1000],
])('a window resized to %i by %i keeps the field whole and in shape', async (width, height) => {
  const player = await playing(1);
  await player.page.setViewportSize({ width, height });
  const box = await player.page.locator('canvas').boundingBox();
  expect(box.width / box.height).toBeCloseTo(1280 / 600, 2);
  expect(
    Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
  ).toBeGreaterThan(-1);
  await player.page.locator(`canvas[width="${Math.round(box.width)}"]`).waitFor();
});
