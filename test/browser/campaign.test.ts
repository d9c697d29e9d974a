import { Session } from '../../api/auth/session.entity';
import { blockApi, signIn, signOut, syncNow } from '../support/account-pages';
import { enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { Player } from '../support/browser';
import { pressFocused, savedStageOf, typeShips } from '../support/campaign-pages';
import { expectFigures } from '../support/learning-pages';
import { DAY } from '../support/progress';

const app = useApp();

const LIST = 'ladder - narvon\nkettle - choynak\nspoon - qoshiq\ntowel - sochiq\ncandle - sham';

const open = (address = 'campaign', options = {}) =>
  Player.open(app.url + address, {
    serverClock: app.clock,
    settings: { quality: 'lightest' },
    prepare: async (page) => page.on('dialog', (dialog) => dialog.accept()),
    ...options,
  });
const shows = ({ page }: Player, text: string | RegExp) => page.getByText(text).first().waitFor();
const heading = ({ page }: Player, name: string) => page.getByRole('heading', { name }).waitFor();
const reportOf = async ({ page }: Player) => {
  await page.locator('.word-report td:last-child:not(:empty)').first().waitFor();
  return (await page.locator('.word-report tbody tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' '),
  );
};

async function answerByDigit({ page }: Player, name: string) {
  const button = page.getByRole('button', { name, exact: true, disabled: false });
  await page.keyboard.press(await button.locator('kbd').innerText());
}

async function answerFirstQuestions(player: Player) {
  await answerByDigit(player, 'Oʻzbekcha');
  await player.field.waitFor();
  for (const key of 'city\nnight\nstar\n') {
    await player.page.keyboard.type(key);
    await player.wait(800, 800);
  }
}

/** Goes through the first visit with a pasted list, and stops on the map. */
async function beginWithList(player: Player) {
  await answerFirstQuestions(player);
  await answerByDigit(player, 'I have my own words');
  await player.page.getByLabel('Paste words').fill(LIST);
  await player.page.getByLabel('List name').fill('Home');
  await player.button('Save and play').click();
  await heading(player, 'Home');
}

test('a new guest goes from the first visit through a boss by typing alone', async () => {
  const player = await open();
  await answerFirstQuestions(player);
  await answerByDigit(player, 'Check my words, and suggest a pack');
  await answerByDigit(player, 'deraza');
  await shows(player, 'hungry');
  await answerByDigit(player, 'I don’t know');
  await answerByDigit(player, 'Starter (A1)');
  await shows(player, 'Learn where the keys are.');

  await pressFocused(player, 'Play');
  await shows(player, 'salom, assalomu alaykum');
  expect((await player.snapshot()).words).toMatchObject([{ kind: 'briefing', text: 'hello' }]);
  expect((await savedStageOf(player)).setup.wpm).toBe(15);
  let stages = 0;
  for (; (await savedStageOf(player)).setup.mode !== 'boss'; stages++) {
    await typeShips(player);
    await heading(player, 'Stage cleared');
    await pressFocused(player, 'Next stage');
    await player.field.waitFor();
  }
  expect((await savedStageOf(player)).setup.upgrades).toHaveLength(2 * stages);
  expect(await typeShips(player, ({ kind }) => kind === 'boss')).toMatchObject({ text: '' });
  await typeShips(player);
  await heading(player, 'District freed');

  await player.link('Map').press('Enter');
  await shows(player, 'Districts freed: 1 of 33');
  await heading(player, 'Family');
  await player.link('Progress').click();
  await expectFigures(player, { Stars: 3 * (stages + 1), 'Districts freed': 1 });
}, 600_000);

test('with no server, a stage goes on after a reload and keeps its hint, and its words come back in Patrol', async () => {
  const player = await open();
  const { page } = player;
  await beginWithList(player);
  await blockApi(player);
  await player.button('Play').click();
  await player.field.waitFor();
  await page.keyboard.press('ArrowRight');
  const cloak = await typeShips(player, ({ kind }) => kind === 'cloak');
  await page.keyboard.press('ArrowUp');
  await player.wait(100);
  const before = await player.snapshot();

  await page.reload();
  await player.button('Resume').click();
  await player.wait(1500, 1500);
  expect(await player.snapshot()).toMatchObject({
    score: before.score,
    words: expect.arrayContaining([
      expect.objectContaining({ kind: 'cloak', x: expect.closeTo(cloak.x, -1) }),
    ]),
  });
  await typeShips(player);
  await heading(player, 'Stage cleared');
  await page.reload();
  await page.getByRole('img', { name: '2 of 3 stars' }).waitFor();
  expect(await reportOf(player)).toEqual(
    expect.arrayContaining(['ladder narvon With help tomorrow', 'spoon qoshiq Recalled tomorrow']),
  );

  await player.link('Map').click();
  await shows(player, 'No word is due today.');
  await player.wait(DAY, DAY);
  await shows(player, '5 words are due today.');
  await pressFocused(player, 'Patrol');
  await typeShips(player);
  await heading(player, 'Patrol done');
  await player.link('Map').click();
  await shows(player, 'Words learnt: 5');
}, 240_000);

test('stars follow an account to another computer, and the next person sees none of them', async () => {
  await enrol(app, 'Malika');
  const player = await open();
  await signIn(player, 'Malika', { remember: true });
  await player.link('Campaign').click();
  await beginWithList(player);
  await player.button('Play').click();
  await typeShips(player);
  await heading(player, 'Stage cleared');
  await syncNow(player);
  await signOut(player);
  await player.page.evaluate(() => history.go(-2));
  await player.button('Skip').waitFor();
  expect(await player.stored()).not.toContain('campaign.stage');

  const other = await open();
  await signIn(other, 'Malika');
  await other.link('Campaign').click();
  await other.page.getByRole('button', { name: 'Stage 1 3 of 3 stars' }).waitFor();
}, 240_000);

test('the debrief stays on the screen if the session has ended during its stage', async () => {
  const { id } = await enrol(app, 'Kamola');
  const player = await open();
  await signIn(player, 'Kamola');
  await player.link('Campaign').click();
  await player.button('Skip').click();
  await player.button('Play').click();
  await player.field.waitFor();
  await app.db.manager.delete(Session, { holder: id });
  await player.wait(8000, 1000);
  await player.page.keyboard.press('Escape');
  await player.button('End run').click();
  await heading(player, 'Stage ended');
  await shows(player, 'Not synced');
  await player.wait(2000, 1000);
  await heading(player, 'Stage ended');
  await player.page.locator('.debrief a').first().click();
  await shows(player, 'You have been signed out');
});

test('a lost stage keeps the words that were met', async () => {
  const player = await open();
  await player.button('Skip').click();
  await player.page.getByRole('button', { name: /^Boss: Warden/ }).click();
  await player.field.waitFor();
  while ((await player.snapshot()).scene === 'play') {
    const [ship] = (await player.snapshot()).words.filter(({ targeted }) => !targeted);
    if (ship) await player.page.keyboard.type(`${ship.text || 'zzzzzz'}\n`);
    await player.wait(500, 500);
  }
  await heading(player, 'Shot down');
  expect((await reportOf(player))[0]).toMatch(/ Missed tomorrow$/);
  await player.button('Try again').waitFor();
}, 120_000);

test('keyboard training shows the next key and its finger, and opens a letter', async () => {
  const player = await open('campaign/keyboard');
  const { page } = player;
  await pressFocused(player, 'Play');
  const drill = await typeShips(player, () => true);
  await player.wait(100);
  expect(await page.locator('.key-guide .next').textContent()).toBe(drill.text[0].toUpperCase());
  await shows(player, 'fd'.includes(drill.text[0]) ? /^Left hand/ : /^Right hand/);
  await typeShips(player);
  await heading(player, 'A new letter is open: S');
}, 120_000);

test('Classic loads none of Campaign, and a game lost within a minute offers it', async () => {
  const scripts = [];
  const player = await Player.playing(app, 3, {
    settings: { quality: 'lightest' },
    prepare: async (page) =>
      page.on(
        'response',
        (response) => response.url().endsWith('.js') && scripts.push(response.text()),
      ),
  });
  await player.until(({ scene }) => scene === 'result', 900);
  const offer = player.link('Too fast? Try Campaign');
  await offer.waitFor();
  const hasCampaign = async () =>
    (await Promise.all(scripts)).some((text) => /campaign\.stage|weakPoints/.test(text));
  expect(await hasCampaign()).toBe(false);
  await offer.click();
  await player.button('Skip').waitFor();
  expect(await hasCampaign()).toBe(true);
});
