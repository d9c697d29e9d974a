import { readSheets } from '../../formats/table/workbook';
import { answerDialog } from '../support/account-pages';
import { PASSWORD } from '../support/accounts';
import { CLASSROOM_HOST, Player } from '../support/browser';
import {
  answerBox,
  download,
  handIn,
  shows,
  signInWithCard,
  startTest,
} from '../support/class-pages';
import { tempFolder } from '../support/files';
import { startServer } from '../support/process';

const WORDS = { apple: 'olma', bread: 'non', water: 'suv' };
const FORMULA = '=Vali;=1+1';
const options = {
  realTime: true,
  device: { viewport: { width: 1366, height: 768 }, timezoneId: 'Asia/Tashkent' },
};

/** Goes through a round of Review. A word in `forgotten` is answered wrongly, every time. */
async function review(player: Player, forgotten: string[]) {
  const { page } = player;
  for (;;) {
    await page.locator('.round .question-box').waitFor();
    if (await player.link('Done').isVisible()) return;
    const { key } =
      (await page.evaluate(() => history.state.values['words.round.1'].round.steps[0])) ?? {};
    const box = page.getByRole('textbox', { name: 'Your answer' });
    const shown = await page.locator('.round').innerHTML();
    if (await player.button('Next').isVisible()) await player.button('Next').click();
    else if (await page.locator('.sense-option').first().isVisible())
      await page.locator('.sense-option', { hasText: WORDS[key] }).click();
    else {
      const isAsked = await player.button('I don’t know').isVisible();
      if (isAsked && forgotten.includes(key)) await player.button('I don’t know').click();
      else await box.fill(key).then(() => box.press('Enter'));
    }
    await page.waitForFunction(
      (before) => document.querySelector('.round').innerHTML !== before,
      shown,
    );
  }
}

test("a teacher's week, from an empty data folder and over plain HTTP", async () => {
  const server = await startServer({ DATA_DIR: tempFolder() });
  const link = /http\S+set-up\S+/
    .exec(await server.printed('API docs'))[0]
    .replace('127.0.0.1', CLASSROOM_HOST);

  // Every field is clicked too, although Tab and Enter would do.
  const teacher = await Player.open(link, {
    ...options,
    prepare: (page) =>
      page.addInitScript(() => {
        const counts = Object.assign(window, {
          clicks: 0,
          prints: 0,
          print: () => counts.prints++,
        });
        addEventListener('pointerdown', () => counts.clicks++);
      }),
  });
  const { page } = teacher;
  const enter = async (label: string | RegExp, text: string) => {
    await page.getByLabel(label).click();
    await page.getByLabel(label).fill(text);
  };
  await enter('Your name', 'Head');
  await enter('Password', PASSWORD);
  await enter('Once more', PASSWORD);
  await teacher.button('Begin').click();
  await enter('Class name', '7A');
  await teacher.button('Create the class').click();
  await enter('Paste the names', `1. Ali\n2. ${FORMULA}\n3. Guli\n4. ali`);
  await shows(teacher, 'Two pupils would have the same name: ali');
  await page.getByLabel('Paste the names').fill(`1. Ali\n2. ${FORMULA}\n3. Guli`);
  await shows(teacher, 'Pupils: 3');
  await teacher.button('Add and make cards').click();
  await teacher.button('Print').click();
  expect(await page.evaluate('[clicks, prints]')).toEqual([9, 1]);
  await page.reload();
  await shows(teacher, `${CLASSROOM_HOST}:${server.port}/class`);
  const passphrases = await page.locator('.sign-in-cards code').allInnerTexts();
  expect(passphrases).toHaveLength(3);

  await teacher.button('Done').click();
  await answerDialog(teacher, 'Leave');
  await teacher.link('Homework').click();
  await teacher.button('Set homework').click();
  await teacher.button('Add a list').click();
  await page.getByLabel('List name').fill('Unit 4');
  await page.getByLabel('Paste words').fill(
    Object.entries(WORDS)
      .map((pair) => pair.join(' - '))
      .join('\n'),
  );
  await answerDialog(teacher, 'Save');
  await page.getByText('Recall its words').click();
  await answerDialog(teacher, 'Assign');

  const pupils: Player[] = [];
  for (const [place, forgotten] of [[], ['water']].entries()) {
    const pupil = await Player.open(`http://${CLASSROOM_HOST}:${server.port}/class`, options);
    await signInWithCard(pupil, passphrases[place].toUpperCase());
    await pupil.button('Start: Unit 4').click();
    await review(pupil, forgotten);
    await pupil.link('Classes').click();
    await shows(pupil, place === 0 ? /^Done$/ : '66% done');
    pupils.push(pupil);
  }

  await teacher.link('Report').click();
  const row = (name: string) => page.getByRole('row').filter({ hasText: name });
  await row('Ali')
    .getByText(/^\s*Done$/)
    .waitFor();
  await row(FORMULA).getByText('66% done').waitFor();
  await row('Guli').getByText('Not begun').waitFor();
  await teacher.link('Hard words').click();
  await teacher.button('Assign the hardest words again').dblclick();
  await shows(teacher, /Assigned for .*: water\./);

  await teacher.link('Tests').click();
  await teacher.button('New test').click();
  await page.getByLabel('Material').selectOption({ label: 'Unit 4 (3)' });
  await page.getByText('Oʻzbekcha').last().click();
  for (const kind of ['Fill the gap', 'Choose the word', 'Choose the meaning'])
    await page.getByRole('checkbox', { name: kind }).uncheck();
  await shows(teacher, 'no more questions than these: 3');
  await answerDialog(teacher, 'Create the test');
  await page.getByRole('heading', { name: 'Test: Unit 4' }).waitFor();
  for (const [place, pupil] of pupils.entries()) {
    await pupil.page.reload();
    await startTest(pupil);
    for (const [word, clue] of Object.entries(WORDS))
      await answerBox(pupil, clue).fill(place === 1 && word !== 'apple' ? `${word}s` : word);
    await handIn(pupil);
  }
  await row(FORMULA).getByText('Finished').waitFor();
  expect(await page.getByText(/^Mark \d/).count()).toBe(0);
  await teacher.button('Show the marks').click();
  await row(FORMULA).getByText('Mark 2 (1/3)').waitFor();
  await teacher.link(FORMULA).click();
  await teacher.button('Accept: breads').click();
  await shows(teacher, 'Mark 3 (2/3)');
  await page.goBack();
  await teacher.button('Release the results').click();
  await answerDialog(teacher, 'Release the results');
  await pupils[0].page.reload();
  await shows(pupils[0], 'Mark 5 (3/3)');

  await teacher.link('Report').click();
  const [{ rows }] = await readSheets(await download(teacher, 'Excel'), () => {});
  expect(rows.slice(1).map(({ cells }) => cells)).toEqual([
    [FORMULA, '3', '2', '66% done', 'Not begun'],
    ['Ali', '5', '3', 'Done', 'Not begun'],
    ['Guli', 'Missed', '', 'Not begun', 'Not begun'],
  ]);
  const csv = String(await download(teacher, 'CSV'));
  expect(csv).toContain('Ali,5,3,Done');
  expect(csv).not.toMatch(/(^|[;,])"?=/m);
});
