import { readFileSync } from 'node:fs';
import { eventName } from '../../engine/progress/event';
import { answerDialog, register } from '../support/account-pages';
import { useApp } from '../support/app';
import { CLASSROOM_HOST, Player } from '../support/browser';
import { blockedStorage } from '../support/devices';
import { tempFile, wordsFile } from '../support/files';
import { expectFigures, missCat } from '../support/learning-pages';
import { DAY, NOON, OWN_LIST, reviewEvent, runEvent } from '../support/progress';

const CAT = {
  word: 'cat',
  points: 10,
  meaning: 'a pet',
  translations: { uz: 'mushuk', ru: 'кошка' },
};
const app = useApp({ WORDS_FILE: wordsFile({ easy: ['sun'], hard: [CAT] }) });
beforeEach(() => app.clock.set(NOON));

const open = (address = '', options = {}, url = app.url) =>
  Player.open(url + address, {
    serverClock: app.clock,
    settings: { quality: 'lightest' },
    device: { timezoneId: 'UTC' },
    ...options,
  });

const fileOf = (events: object[], lists: object[] = []) =>
  tempFile('p.json', JSON.stringify({ format: 'cybertyper-progress', version: 1, events, lists }));

async function hitCatTwice(player: Player) {
  const words = [await player.hit(), await player.hit()];
  expect(words.map(({ text }) => text)).toEqual(['cat', 'cat']);
  await player.page.getByText('All clear').waitFor();
  await player.until(({ scene }) => scene === 'result');
}

async function chooseFile({ page }: Player, file: string, message: string) {
  await page.getByLabel('Import').setInputFiles(file);
  await page.getByText(message).waitFor();
}

async function importFile(player: Player, file: string, message: string) {
  await chooseFile(player, file, 'Add this file to your progress?');
  await answerDialog(player, 'Add it');
  await player.page.getByRole('status').getByText(message).waitFor();
}

async function exportFile(player: Player) {
  const [download] = await Promise.all([
    player.page.waitForEvent('download'),
    player.button('Export').click(),
  ]);
  return download.path();
}

test('on a classroom address, a word is learnt by recalling it a day later, and never by copying it', async () => {
  const player = await open('', {}, app.url.replace('127.0.0.1', CLASSROOM_HOST));
  const { page } = player;
  await missCat(player);
  await player.play('Practise missed words');
  await hitCatTwice(player);
  await player.link('Progress').first().click();
  await expectFigures(player, {
    'Games of Type': 2,
    'Words to meet': 1,
    'Words due': 0,
    'Day streak': 1,
  });

  for (const [words, learnt] of [
    ['Words to meet (1)', 0],
    ['Words that are due (1)', 1],
  ] as const) {
    await page.clock.fastForward(DAY);
    await player.link('Type').first().click();
    await player.practise({ Words: words, 'What falls': 'Recall: its meaning' });
    await hitCatTwice(player);
    await player.link('Progress').first().click();
    await expectFigures(player, { 'Words to meet': 0, 'Words due': 0, 'Words learnt': learnt });
  }
});

test("a player whose words were learnt by an earlier release's rule is told once, and keeps them", async () => {
  const player = await open('progress');
  const events = [{ missed: [CAT] }, { right: ['cat'] }, { right: ['cat'] }].map((words) =>
    runEvent({ words }),
  );
  await importFile(player, fileOf(events), 'Imported');
  await player.page.getByText('Your count of learnt words was 1').waitFor();
  await player.button('I understand').click();
  await player.link('My words').click();
  await player.button('cat').waitFor();
  expect(await player.button('I understand').count()).toBe(0);
});

test('two tabs that write at once lose nothing, and each shows what the other did', async () => {
  const first = await open('words/sources?source=unit-starter.family');
  const tabs = [first, await first.openTab(`${app.url}words/sources?source=unit-starter.the-body`)];
  for (const tab of tabs) await tab.link('Mock test').click();
  await Promise.all(
    tabs.map(async (tab) => {
      for (let done = 0; done < 5; done++) {
        await tab.page.getByText(`${done} of 20 done`).waitFor();
        await tab.button('I don’t know').click();
      }
    }),
  );
  for (const tab of tabs) await tab.link('My words').click();
  for (const tab of tabs) await expectFigures(tab, { Learning: 10 });
  await first.link('Progress').click();
  const { events } = JSON.parse(readFileSync(await exportFile(first), 'utf8'));
  expect(new Set(events.map(eventName)).size).toBe(10);
});

test('an event that a closing tab had only noted is stored, once, by whichever tabs open next', async () => {
  const player = await open('lists');
  await player.page.evaluate(
    (event) =>
      localStorage.setItem(`cybertyper.event.${event.device}.${event.seq}`, JSON.stringify(event)),
    runEvent(),
  );
  const tabs = await Promise.all([1, 2].map(() => player.openTab(`${app.url}progress`)));
  for (const tab of tabs) await expectFigures(tab, { 'Games of Type': 1 });
  expect(await player.page.evaluate(() => Object.keys(localStorage).join())).not.toContain('event');
});

test('when the browser closes the database, or it refuses a write, a result outlives a reload', async () => {
  const keepConnections = (page) =>
    page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      const connections = new Set<IDBDatabase>();
      IDBDatabase.prototype.transaction = function (...args) {
        connections.add(this);
        return transaction.apply(this, args);
      };
      Object.assign(window, { connections });
    });
  const player = await open('progress', { prepare: keepConnections });
  const { page } = player;
  await expectFigures(player, { 'Games of Type': 0 });
  await player.link('Type').first().click();
  await page.evaluate(() => window['connections'].forEach((database) => database.close()));
  await missCat(player);
  await player.link('Progress').first().click();
  await expectFigures(player, { 'Games of Type': 1 });
  expect(await page.getByText('storage is blocked or full').count()).toBe(0);

  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('The disk failed.', 'UnknownError');
    };
  });
  await player.link('Type').first().click();
  await missCat(player);
  await page.getByText('storage is blocked or full').waitFor();
  await page.goto(`${app.url}progress`);
  await expectFigures(player, { 'Games of Type': 2 });
});

test('an export carries progress and lists to another browser, and importing twice changes nothing', async () => {
  const home = await open('lists');
  await home.page.getByLabel('Paste words').fill('ice cream');
  await home.button('Save and play').click();
  await home.button('Classic').click();
  await missCat(home);
  await home.link('Progress').click();
  const file = await exportFile(home);

  const school = await open('progress');
  await importFile(school, file, 'New records: 1. Word lists: 1.');
  await expectFigures(school, { 'Games of Type': 1, 'Words to meet': 1 });
  await chooseFile(school, file, 'All of it was here already.');
  await chooseFile(home, file, 'All of it was here already.');
  expect(readFileSync(await exportFile(school), 'utf8')).toBe(readFileSync(file, 'utf8'));
});

test("another player's file is shown first and deletes nothing, and can be undone", async () => {
  const player = await open('progress');
  const { page } = player;
  const learning = [
    runEvent({ at: NOON - 3 * DAY, words: { missed: [CAT] } }),
    runEvent(),
    runEvent(),
    reviewEvent('cat', -2),
    reviewEvent('cat', -1),
  ];
  await importFile(player, fileOf(learning, [OWN_LIST]), 'Imported');
  const exported = async () => readFileSync(await exportFile(player), 'utf8');
  const before = await exported();
  const removal = { type: 'list.removed', id: OWN_LIST.id, changedAt: OWN_LIST.changedAt };
  const words = [{ word: 'dog', level: 1, points: 9 }];
  const other = fileOf(
    [runEvent(), reviewEvent('cat', 0, { outcome: 'wrong' }), runEvent(removal)],
    [{ ...OWN_LIST, changedAt: NOON + DAY, words }],
  );

  await chooseFile(player, other, 'no longer count as learnt: cat');
  await page.getByRole('row', { name: 'Games of Type 3 4' }).waitFor();
  await page.getByText('reset something of yours: 1.').waitFor();
  await answerDialog(player, 'Cancel');
  expect(await exported()).toBe(before);

  await importFile(player, other, 'New records: 2. Word lists: 1.');
  expect(JSON.parse(await exported()).lists).toMatchObject([
    { name: `${OWN_LIST.name} (2)`, words },
    OWN_LIST,
  ]);
  await player.button('Undo the import').click();
  await expectFigures(player, { 'Games of Type': 3, 'Words learnt': 1 });
  expect(await exported()).toBe(before);

  await register(player, 'importer');
  await answerDialog(player, 'Yes, keep it');
  await player.link('Progress').first().click();
  const inAccount = await exported();
  await importFile(player, other, 'New records: 2. Word lists: 1.');
  await expectFigures(player, { 'Games of Type': 4 });
  await page.reload();
  await player.button('Undo the import').click();
  await page.getByText('The import is undone.').waitFor();
  await expectFigures(player, { 'Games of Type': 3, 'Words learnt': 1 });
  expect(JSON.parse(await exported()).lists).toEqual(JSON.parse(inAccount).lists);
});

test('a preview that another tab has outdated is shown again before anything is added', async () => {
  const player = await open('progress');
  await chooseFile(player, fileOf([runEvent({ device: 'first' })]), 'Add this file');
  const tab = await player.openTab(`${app.url}progress`);
  await importFile(tab, fileOf([runEvent({ device: 'second' })]), 'New records: 1.');
  await expectFigures(player, { 'Games of Type': 1 });
  await player.page.getByRole('button', { name: 'Add it' }).click();
  await player.page.getByText('Your progress has changed').waitFor();
  await player.page.getByRole('row', { name: 'Games of Type 1 2' }).waitFor();
  await answerDialog(player, 'Add it');
  await expectFigures(player, { 'Games of Type': 2 });
});

test('an older event that arrives late takes its place, and an unknown one is kept', async () => {
  const player = await open('progress');
  await importFile(
    player,
    fileOf([reviewEvent('cat'), runEvent({ type: 'later.game', gold: 7 })]),
    'New records: 2.',
  );
  await expectFigures(player, { 'Words learnt': 0 });
  await importFile(player, fileOf([reviewEvent('cat', -1)]), 'New records: 1.');
  await expectFigures(player, { 'Words learnt': 1 });
  expect(readFileSync(await exportFile(player), 'utf8')).toContain('"gold":7');

  await chooseFile(
    player,
    fileOf([runEvent(), runEvent({ score: 'x' })]),
    'its event 2 is damaged',
  );
  await player.page.reload();
  await expectFigures(player, { 'Games of Type': 0, 'Words learnt': 1 });
});

test('the page shows the trend, the bests, the keyboard and 28 days', async () => {
  const player = await open('progress');
  const { page } = player;
  const events = [
    runEvent({ at: NOON - 28 * DAY, speed: 20, score: 1284.5, level: 2 }),
    runEvent({ at: NOON - 27 * DAY, seconds: 300, letters: { q: [10, 2, 8, 192] } }),
    runEvent({ speed: 55, accuracy: 97, mode: 'surge' }),
  ];
  await importFile(player, fileOf(events), 'Imported');
  await page
    .getByRole('img', { name: 'Typing speed went from 20 to 55 WPM. Accuracy is 97%.' })
    .locator('canvas')
    .waitFor({ state: 'attached' });
  const bests = await page
    .getByRole('table', { name: 'Personal bests' })
    .getByRole('cell')
    .allInnerTexts();
  expect(bests.slice(0, 4)).toEqual(['100', '1,284.5', '–', '100']);
  const days = await page.locator('.calendar .spoken').allTextContents();
  expect([days.length, days[0], days[1], days[27]]).toEqual([
    28,
    'Feb 5: 5 min',
    'Feb 6: 0 min',
    'Mar 4: 1 min',
  ]);
  const q = page.locator('.keyboard li').first();
  expect(await q.textContent()).toBe('q 400');
  await page.getByRole('radio', { name: 'Missed letters' }).check();
  expect(await q.textContent()).toBe('q 20');
});

test('with storage blocked, progress counts while the page is open, and can be exported', async () => {
  const player = await open('', { prepare: blockedStorage, settings: undefined });
  await missCat(player);
  await player.link('Progress').click();
  await expectFigures(player, { 'Games of Type': 1, 'Words to meet': 1 });
  await player.page.getByText('progress are not being kept').waitFor();
  const file = await exportFile(player);
  await importFile(await open('progress'), file, 'New records: 1.');
  await chooseFile(player, fileOf([runEvent()]), 'Nothing was imported');
});
