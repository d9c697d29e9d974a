import { signIn, waitForSyncState } from '../support/account-pages';
import { ADMIN, enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { withVoices } from '../support/devices';
import { wordsFile } from '../support/files';
import { expectFigures, missCat } from '../support/learning-pages';
import { DAY } from '../support/progress';
import { questionOf, SVG } from '../support/study';
import { useCourse } from '../support/study-course';
import {
  activate,
  answerAll,
  heading,
  choose,
  optionsOf,
  shows,
  tabTo,
} from '../support/study-pages';

const words = {
  easy: [{ word: 'sun', meaning: 'our star' }],
  hard: [{ word: 'cat', meaning: 'a pet' }],
};
const app = useApp({ ...ADMIN, WORDS_FILE: wordsFile(words) });
const course = useCourse(app);

test('a mistake is cleared by three right answers in a row', async () => {
  const player = await course.open();
  await activate(player, 'link', 'Ticket 1');
  await choose(player, 'wrong');
  await shows(player, 'Since q0.');
  await player.wait(1000);
  await activate(player, 'link', 'Back to the course');
  await activate(player, 'link', 'Put 1 mistake right');
  for (const remark of [
    '2 right answers in a row clear',
    '1 more right answer clears',
    'This mistake is cleared.',
  ]) {
    await choose(player, 'right');
    await shows(player, remark);
    await player.page.keyboard.press('Enter');
    if (remark.includes('right answer')) await activate(player, 'link', 'Again');
  }
  await activate(player, 'link', 'Course home');
  await shows(player, 'None to put right');
  expect(await player.page.getByRole('link', { name: /^Mistakes/ }).count()).toBe(0);
});

test('a ticket and the marathon go on where they were left, and a finished ticket is ticked', async () => {
  const player = await course.open(`study/${course.id}/test/ticket?which=2`);
  await answerAll(player, '+-');
  await player.wait(1000);
  await player.page.reload();
  await shows(player, '3 of 5');
  await answerAll(player, '+++');
  await shows(player, '4 of 5 right');
  await player.page.reload();
  await shows(player, '4 of 5 right');
  expect(await player.page.locator('.reviewed .option.wrong').innerText()).toMatch(
    /wrong\s+Your answer/,
  );

  await activate(player, 'link', 'Course home');
  await activate(player, 'link', /^Marathon/);
  await optionsOf(player);
  await player.page.keyboard.press('ArrowRight');
  await answerAll(player, '++');
  await player.page.reload();
  await answerAll(player, '+');
  await shows(player, '4 of 25');
  await activate(player, 'link', 'Back to the course');
  await shows(player, '3 of 25 answered');
  await activate(player, 'link', /^Tickets/);
  await player.link('Ticket 2 Finished 4 of 5 right').waitFor();
  await player.link('Next: ticket 1').waitFor();
});

test('a corrected question shows the real choice, and the next test and exam have the new course', async () => {
  const player = await course.open(`study/${course.id}/test/ticket?which=2`);
  const { page } = player;
  const wording = questionOf('q20').wordings[0];
  await answerAll(player, '+');
  await course.publish(questionOf('q20', { wordings: [{ ...wording, correct: 2 }] }));
  await page.reload();
  await answerAll(player, '++++');
  await shows(player, 'This question has changed since you answered it. You chose “right”');
  expect(await page.locator('.reviewed .option.wrong').innerText()).toMatch(/right\s+Your answer/);

  await course.publish(questionOf('q20', { wordings: [{ ...wording, text: 'Newer?' }] }));
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(new URL(request.url()).pathname));
  await activate(player, 'link', 'Again');
  await heading(player, 'Newer?');
  // Only the outline and the changed part are fetched, and not the whole course.
  expect(fetched.filter((path) => path.includes(`/courses/${course.id}`))).toEqual([
    expect.stringMatching(/\/outline$/),
    expect.stringMatching(/\/parts\/[^/]+$/),
  ]);
  await page.goto(`${app.url}study/${course.id}/exam`);
  await player.button('Begin the exam').waitFor();
  await course.admin
    .patch(`/admin/courses/${course.id}/questions`)
    .send({ from: 'published', status: 'archived' });
  await course.publish(questionOf('only'));
  await activate(player, 'button', 'Begin the exam');
  await heading(player, 'What of only?');
  await player.button('Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await player.button('Begin the exam').waitFor();
  await expectFigures(player, { Questions: 1, 'Errors allowed': 0 });
});

test.each([
  ['a test', 'test/marathon', 'Stop here', 'Go on'],
  ['an exam', 'exam', 'Give up', 'Mistakes'],
])(
  '%s can be finished after the session ends, but no new test begins',
  async (_, path, stop, onwards) => {
    const { name, api, own } = await enrol(app);
    const player = await course.open();
    await signIn(player, name);
    await player.page.goto(`${app.url}study/${course.id}/${path}`);
    if (path === 'exam') await player.button('Begin the exam').click();
    await optionsOf(player);
    await waitForSyncState(player, 'Synced');
    await api.delete(`${own}/sessions`).expect(204);
    await answerAll(player, '-');
    await waitForSyncState(player, 'Not synced');
    await player.button(stop).click();
    if (path === 'exam') {
      await player.page.getByRole('dialog').getByText(stop, { exact: true }).click();
    }
    await player.link(onwards).click();
    await player.page.getByText(/to get your progress back/).waitFor();
    expect(player.page.url()).toBe(`${app.url}account`);
  },
);

test('a ticket is shared by two tabs', async () => {
  const player = await course.open(`study/${course.id}/test/ticket?which=2`);
  const other = await player.openTab(player.page.url());
  await optionsOf(other);
  await answerAll(player, '-++++');
  await other.button('Question 5: right').waitFor();
  await choose(other, 'right');
  await shows(other, 'Wrong.');
  await activate(other, 'link', 'Back to the course');
  await expectFigures(other, { Answers: 5 });
});

test('on a phone, Next stays put and a second tap does nothing; Back closes the handbook; a reload loses nothing', async () => {
  const device = { viewport: { width: 360, height: 640 }, hasTouch: true };
  const player = await course.open('study/driving/test/review', { device });
  const { page } = player;
  const next = page.locator('.onwards');
  const boxes = async () => [
    await next.boundingBox(),
    (await page.locator('.options').boundingBox()).height,
  ];
  await optionsOf(player);
  const before = await boxes();
  await page.locator('.option').first().tap();
  await page.locator('.to-handbook').tap();
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await player.waitForDialogToClose();
  await page.locator('.verdict').waitFor();
  expect(await boxes()).toEqual(before);

  // With the animations stopped, the moment in which taps are ignored lasts until the test has
  // tapped.
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await next.tap();
  await shows(player, '2 of 20');
  for (const target of [page.locator('.option').first(), next]) {
    const { x, y } = await target.boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
  }
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  expect(await next.boundingBox()).toEqual(before[0]);
  expect(await page.locator('.runner h2 small, .verdict').allInnerTexts()).toEqual(['2 of 20']);

  const options = await optionsOf(player);
  await page.reload();
  await shows(player, '2 of 20');
  expect(await optionsOf(player)).toEqual(options);
  await player.button('Stop here').tap();
  await shows(player, 'of 1 right');
  await page.reload();
  await shows(player, 'of 1 right');
});

test("a school's handbook shows its pictures, keeps a table's words whole, and offers only real tests", async () => {
  const words = '| Responsibilities | Administrative | Infrastructure | Documentation |';
  const text = `![Way](give way.svg)\n\n${words}\n|-|-|-|-|\n${words}`;
  const wordings = [{ lang: 'en', title: 'Rules', text }];
  const own = `/admin/courses/${course.id}`;
  const settings = { names: [{ title: course.id }], baseAmount: { name: 'BHM', value: 412_000 } };
  await course.admin.put(own).send(settings).expect(200);
  await course.admin.post(`${own}/pictures`).query({ name: 'give way.svg' }).send(SVG).expect(201);
  for (const entry of [
    { kind: 'lesson', id: 'rules' },
    { kind: 'fine', id: 'fine', units: 1 },
  ]) {
    await course.admin
      .post(`${own}/handbook`)
      .send({ ...entry, wordings })
      .expect(201);
  }
  const player = await course.open(`study/${course.id}/handbook?section=rules`, {
    device: { viewport: { width: 360, height: 640 } },
  });
  const { page } = player;
  await page.locator('.prose img').evaluate((image: HTMLImageElement) => image.decode());
  expect((await page.locator('.prose td').first().boundingBox()).height).toBeLessThan(45);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await player.button('Test this topic').count()).toBe(0);
  await player.link('Fines').click();
  await shows(player, 'The base amount (BHM) is 412,000.');
});

test('a question is read aloud, made a favourite and reported, and its answers reach the error rates', async () => {
  const player = await course.open(`study/${course.id}/test/review`, { prepare: withVoices });
  const options = await optionsOf(player);
  await activate(player, 'button', 'Read aloud');
  expect(await player.page.evaluate(() => window['said'])).toEqual(
    ['What of q0?', ...options.map((text, place) => `${place + 1}. ${text}`)].map(
      (text) => `${text} by near`,
    ),
  );
  await activate(player, 'button', 'Favourite');
  await activate(player, 'button', 'Report');
  await player.page.keyboard.type('1 and 2 are right');
  await player.page.reload();
  await activate(player, 'button', 'Report');
  await player.page.keyboard.press('Enter');
  await shows(player, 'It has been sent.');
  await answerAll(player, '-');

  const tallied = player.page.waitForResponse('**/answers');
  await activate(player, 'link', 'Back to the course');
  await tallied;
  await activate(player, 'link', 'Favourites 1 question');
  await shows(player, 'What of q0?');
  const items = async (list: string) =>
    (await course.admin.get(`/admin/courses/${course.id}/${list}`)).body.items;
  expect(await items('reports')).toMatchObject([{ question: 'q0', note: '1 and 2 are right' }]);
  expect(await items('error-rates')).toMatchObject([{ question: 'q0', answers: 1, wrong: 1 }]);
});

test('a word that is missed in Type is a mistake of the English course, and one missed there comes to Practice', async () => {
  const player = await course.open('');
  await missCat(player);
  await player.link('Study').click();
  await player.page.getByRole('link', { name: /^English words/ }).click();
  await player.link('Put 1 mistake right').click();
  await choose(player, (await optionsOf(player)).includes('cat') ? 'cat' : 'a pet');
  await shows(player, '2 right answers in a row clear');

  await player.wait(1000);
  await player.page.goto(`${app.url}study/english/test/topic?which=level-1`);
  await choose(
    player,
    (await optionsOf(player)).find((text) => !['sun', 'our star'].includes(text)),
  );
  await player.page.clock.fastForward(DAY);
  await player.link('Type').click();
  await player.practise({ Words: 'Words that are due (2)' });
  expect((await player.hit()).text).toMatch(/sun|cat/);
});

test('an exam date sets the goal, and at midnight before it only the mistakes and the tips are left', async () => {
  const player = await course.open('study/driving');
  const { page } = player;
  await shows(player, 'of 40 answers');
  await page.getByLabel('Your exam’s date').fill('2026-03-06');
  await player.button('Set').click();
  await shows(player, 'of 80 answers');
  await shows(player, '2 days to your exam.');

  await player.wait(DAY / 2, DAY);
  await heading(player, 'Your exam is tomorrow');
  await heading(player, 'Tips for the exam');
  expect(await page.getByRole('main').getByRole('link').count()).toBe(1);
  for (const path of ['test/marathon', 'exam']) {
    await page.goto(`${app.url}study/driving/${path}`);
    await heading(player, 'Your exam is tomorrow');
  }
  await player.button('No date').click();
  await shows(player, 'of 40 answers');
});

test('the handbook is searched in either script, and a section is ticked and tested', async () => {
  const player = await course.open('study/driving/handbook');
  const { page } = player;
  await tabTo(player, 'searchbox', 'Search the handbook');
  await page.keyboard.type("TEMIR YO'L");
  const found = await page.getByRole('heading', { level: 4 }).allInnerTexts();
  await page.getByRole('searchbox').fill('темир йўл');
  expect(await page.getByRole('heading', { level: 4 }).allInnerTexts()).toEqual(found);
  expect(found).toEqual(
    expect.arrayContaining(['Level crossings', '1.1 Level crossing with a barrier']),
  );

  await activate(player, 'link', 'Level crossings');
  await activate(player, 'button', /^Enlarge: /);
  expect((await page.locator('dialog img').boundingBox()).height).toBeGreaterThan(400);
  await page.keyboard.press('Escape');
  await activate(player, 'button', 'Test this topic');
  await page.getByRole('region', { name: 'Level crossings' }).waitFor();
  await page.goto(`${app.url}study/driving/handbook`);
  await player.link('Level crossings Finished').waitFor();
});

test('every page of the driving course says that it is a sample', async () => {
  const player = await course.open('study');
  for (const page of [
    '',
    'tickets',
    'topics',
    'exam',
    'handbook',
    'signs',
    'fines',
    'statistics',
    'test/review',
  ]) {
    await player.page.goto(`${app.url}study/driving/${page}`);
    await shows(player, 'A model-written sample: not the official rules or fines.');
  }
});

test('the theme, the text size and the language of questions survive a reload, and the game stays dark', async () => {
  const player = await course.open('study/driving/test/ticket');
  const { page } = player;
  const looks = () =>
    page.evaluate(() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector('.option') ?? document.body).fontSize,
    ]);
  await optionsOf(player);
  expect(await looks()).toEqual(['rgb(7, 8, 24)', '16px']);
  await player.button('Light theme').click();
  await page.getByLabel('Text size').selectOption('150%');
  await page.getByLabel('Questions in').selectOption('Ўзбекча');
  await page.reload();
  expect((await optionsOf(player)).join()).toMatch(/^[^a-z]+$/i);
  expect(await looks()).toEqual(['rgb(243, 245, 252)', '24px']);
  await player.link('Type').click();
  await player.nameField.waitFor();
  expect(await looks()).toEqual(['rgb(7, 8, 24)', '16px']);
});
