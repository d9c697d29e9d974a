import { Ranking } from '../../api/rankings/ranking.entity';
import { useApp } from '../support/app';
import { CLASSROOM_HOST, Player } from '../support/browser';
import { endAfterASecond } from '../support/typist';

const app = useApp();
beforeEach(() => app.db.manager.deleteAll(Ranking));

const open = () => Player.open(app.url, { serverClock: app.clock });

test('Play again keeps the name and the level, and each run is stored once, on time', async () => {
  const player = await open();
  await player.start('ace', 3);
  await player.hit();
  await player.endRun();
  await player.board.waitFor();
  await player.play('Play again');
  await endAfterASecond(player);

  expect((await player.boardRows()).map((row) => row.slice(0, 4))).toEqual([
    ['1', 'ace', '3', '1'],
    ['2', 'ace', '3', '0'],
  ]);
  const { body } = await app.api.get('/rankings');
  const pageTime = await player.page.evaluate(() => new Date().toISOString());
  expect(body[1].createdAt).toBe(pageTime);
});

test('the board has five rows, shows names as text and gives a rank below it', async () => {
  for (const playerName of ['<b>x</b>', '&amp; {{count}}', 'Ёқубжон', '김민준', '$t(title.name)']) {
    await app.api.post('/rankings').send({ playerName, score: 1284.5, maxCombo: 7 }).expect(201);
  }
  const player = await open();
  await player.start('<img src=x>', 1);
  await endAfterASecond(player);

  const rows = await player.boardRows();
  expect(rows[0]).toEqual(['1', '<b>x</b>', '–', '7', '1,284.5']);
  expect(rows.slice(1).map((row) => row[1])).toEqual([
    '&amp; {{count}}',
    'Ёқубжон',
    '김민준',
    '$t(title.name)',
  ]);
  expect(await player.page.getByRole('status').innerText()).toBe('Saved. You are 6th.');
  expect(await player.page.locator('main :is(b, img)').count()).toBe(0);
});

test('the game plays over plain HTTP on a classroom address', async () => {
  const player = await Player.open(app.url.replace('127.0.0.1', CLASSROOM_HOST));
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await player.start('ace', 1);
  await player.hit();
  await player.endRun();
  expect(await player.boardRows()).toHaveLength(1);
});

test('Swagger UI works under the content security policy', async () => {
  const { page } = await Player.open(`${app.url}api/docs`, { realTime: true });
  await page.locator('.opblock').first().waitFor();
  expect(await page.locator('.opblock-summary-path').allInnerTexts()).toContain(
    '/module_c/api/health',
  );
});
