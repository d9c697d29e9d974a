import { Ranking } from '../../api/rankings/ranking.entity';
import { useApp } from '../support/app';
import { CLASSROOM_HOST, Player } from '../support/browser';
import { endAfterASecond } from '../support/typist';

const app = useApp();
beforeEach(() => app.db.manager.deleteAll(Ranking));

const open = () => Player.open(app.url, { serverClock: app.clock });

test('Start is enabled only with a name and a level, and says what is missing', async () => {
  const player = await open();
  const state = async () => [
    await player.button('Start').isEnabled(),
    await player.page.getByRole('status').innerText(),
  ];
  expect(await player.page.getByRole('heading').innerText()).toBe('CyberTyper 2026');
  expect(await player.page.getByRole('radio', { checked: false }).count()).toBe(3);
  expect(await state()).toEqual([false, 'Enter your name and choose a level.']);

  await player.page.keyboard.type('ace\n');
  expect(await state()).toEqual([false, 'Choose a level.']);
  await player.choose('   ', 3);
  expect(await state()).toEqual([false, 'Enter your name.']);
  await player.nameField.fill('x'.repeat(25));
  expect(await state()).toEqual([false, 'A name has at most 24 characters.']);
  await player.nameField.fill('😀'.repeat(24));
  expect((await state())[0]).toBe(true);
  expect((await player.snapshot()).scene).toBe('start');
});

test('New Game resets everything', async () => {
  const player = await open();
  const untouched = await player.snapshot();
  await player.start('ace', 3);
  await player.until(({ hp }) => hp < 100);
  await player.hit();
  await player.page.keyboard.type('zz');
  await player.endRun();
  await player.button('New Game').click();

  expect(await player.nameField.inputValue()).toBe('');
  expect(await player.page.getByRole('radio', { checked: false }).count()).toBe(3);
  expect(await player.button('Start').isEnabled()).toBe(false);
  expect(await player.snapshot()).toEqual(untouched);

  await player.page.keyboard.type('zed');
  await player.level(1).check();
  await player.play();
  expect(await player.snapshot()).toMatchObject({
    ...untouched,
    scene: 'play',
    words: [{ y: 0 }],
    particles: 1,
  });
  expect(await player.field.inputValue()).toBe('');
  await player.wait(1000);
  expect((await player.snapshot()).words).toMatchObject([{ y: 50 }]);
});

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

test('it plays over plain HTTP on a classroom address', async () => {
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
    '/module_c/api/words',
  );
});
