import { Player } from '../support/browser';
import { backdateRuns, useDatabase } from '../support/database';
import { startServer } from '../support/process';
import { endAfterASecond, hitAtHumanPace } from '../support/typist';

const database = useDatabase();

test('Start to Result through Fever, and the row outlives a restart of the server', async () => {
  const server = await startServer(database.env);
  const requests: string[] = [];
  const player = await Player.open(server.url, {
    prepare: async (page) => page.on('request', (request) => requests.push(request.url())),
  });
  const { page } = player;
  let loads = 0;
  page.on('load', () => loads++);

  // By keyboard alone, from the name field that already has the focus.
  await page.keyboard.type('Oʻlmas');
  for (const key of ['Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await player.field.waitFor();
  await backdateRuns(database);
  await player.until(({ hp }) => hp === 90);
  const sky = () => player.colourAt(400, 380, 480, 60);
  const calmSky = await sky();

  const { body: bank } = await server.api.get('/words?level=2&count=1000');
  let score = 0;
  for (let combo = 1; combo <= 20; combo++) {
    expect((await player.snapshot()).fever).toBe(false);
    const { text } = await hitAtHumanPace(player);
    score += bank.find(({ word }) => word === text).points + combo * 1.5;
    expect(await player.snapshot()).toMatchObject({ combo, score });
  }
  expect(await player.snapshot()).toMatchObject({ fever: true, hp: 90.5 });
  const hud = (await page.locator('.hud').innerText()).replace(/\s+/g, ' ');
  const { wpm } = await player.snapshot();
  expect(hud.replace(/[45]\.\d s/, '5 s')).toBe(
    `SCORE ${score} COMBO 20 FEVER 5 s WPM ${wpm} HP 90.5%`,
  );

  const fallIn = async (ms: number) => {
    const before = await player.until(({ words }) => words.length > 0);
    await player.wait(ms);
    return (await player.snapshot()).words[0].y - before.words[0].y;
  };
  expect(await fallIn(1000)).toBeCloseTo(40);
  expect((await sky()).red).toBeGreaterThan(calmSky.red + 30);
  await player.until(({ fever }) => !fever);
  expect(await fallIn(1000)).toBeCloseTo(80);

  await player.until(({ hp }) => hp === 0);
  await page.getByText('Game over').waitFor();
  await player.until(({ scene }) => scene === 'result');
  const row = ['1', 'Oʻlmas', '2', '20', String(score)];
  expect(await player.boardRows()).toEqual([row]);
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toContain(String(score));
  expect(await page.getByRole('status').innerText()).toBe('Saved. You are 1st.');
  expect(await page.locator('.missed dt').count()).toBe(11);

  await server.stop();
  await startServer({ ...database.env, PORT: server.port });
  await player.button('New Game').click();
  await player.start('next', 1);
  await endAfterASecond(player);
  expect(await player.boardRows()).toEqual([row, ['2', 'next', '1', '0', '0']]);

  expect(loads).toBe(0);
  expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
});
