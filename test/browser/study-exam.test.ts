import type { Route } from 'playwright-core';
import { signIn } from '../support/account-pages';
import { ADMIN, enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { CLASSROOM_HOST, Player } from '../support/browser';
import { blockedStorage } from '../support/devices';
import { expectFigures } from '../support/learning-pages';
import { DAY, NOON } from '../support/progress';
import { useCourse } from '../support/study-course';
import {
  activate,
  answerAll,
  beginExam,
  heading,
  questionText,
  choose,
  optionsOf,
  shows,
} from '../support/study-pages';

const MINUTE = 60_000;
const app = useApp(ADMIN);
const course = useCourse(app);

describe('an exam', () => {
  test('is passed with two errors, on a classroom address, and explains nothing until its end', async () => {
    const player = await course.open('', {}, app.url.replace('127.0.0.1', CLASSROOM_HOST));
    await activate(player, 'link', 'Study');
    await activate(player, 'link', new RegExp(`^${course.id} `));
    await beginExam(player);
    await choose(player, 'wrong');
    await choose(player, 'right');
    await shows(player, 'Errors: 1 of 2');
    expect(await player.page.getByText('Since q').count()).toBe(0);

    // The second question is skipped, and is asked again at the end.
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Enter']) {
      await player.page.keyboard.press(key);
    }
    await shows(player, '3 of 20');
    await answerAll(player, `-${'+'.repeat(17)}`);
    await shows(player, '2 of 20');
    await answerAll(player, '+');
    await heading(player, 'Passed');
    await shows(player, '18 of 20 right');
    expect(await player.page.getByText('Since q').count()).toBe(20);

    await activate(player, 'link', 'Course home');
    await expectFigures(player, { Readiness: 19, Answers: 20, 'Day streak': 1 });
    await shows(player, 'Put 2 mistakes right');
  });

  test('is shared by two tabs', async () => {
    const player = await course.open();
    await beginExam(player);
    const other = await player.openTab(player.page.url());
    await choose(other, 'wrong');
    await shows(player, 'Errors: 1 of 2');
    await choose(player, 'right');
    await shows(player, 'Wrong.');
  });

  test('fails at the third error', async () => {
    const player = await course.open();
    await beginExam(player);
    await answerAll(player, '+-+-');
    await choose(player, 'worse');
    await heading(player, 'Failed');
    await shows(player, 'One error too many ended the exam');
    await shows(player, '2 of 20 right');
  });

  test('loses no time to a clock that is ahead: on the page, after a reload, and on another device', async () => {
    const { name } = await enrol(app);
    const timeLeft = async ({ page }: Player) => (await page.getByRole('timer').innerText()).trim();
    const player = await course.open();
    await signIn(player, name, { remember: true });
    await player.page.goto(`${app.url}study/${course.id}`);
    await beginExam(player);
    await player.page.clock.setSystemTime(NOON + DAY);
    await player.wait(MINUTE, MINUTE);
    await shows(player, '24:00');
    await player.page.goto('about:blank');
    app.clock.advance(4 * MINUTE);
    await player.page.clock.setSystemTime(NOON + 2 * DAY);
    // The server tells its time only after 3 s.
    const asked = new Promise<Route>((resolve) => void player.page.route('**/api/clock', resolve));
    await player.page.goto(`${app.url}study/${course.id}/exam/latest`);
    const request = await asked;
    await player.page.clock.fastForward(3000);
    await request.continue();
    expect(await timeLeft(player)).toBe('20:00');

    const other = await course.open();
    await other.page.clock.setSystemTime(NOON + DAY);
    await signIn(other, name, { remember: true });
    await other.page.goto(`${app.url}study/${course.id}/exam/latest`);
    expect(await timeLeft(other)).toBe('20:00');
  });

  test('loses no time to a clock that is put forward on another page, when the server does not tell its own', async () => {
    const player = await course.open();
    const { page } = player;
    await page.route('**/api/clock', (route) => route.abort());
    await beginExam(player);
    await player.link('Type').click();
    await player.wait(MINUTE, MINUTE);
    await page.clock.setSystemTime(NOON + DAY);
    await page.goto(`${app.url}study/${course.id}/exam/latest`);
    await shows(player, '24:00');
  });

  test('survives a reload and the archiving of its questions, keeps its time when the clock is set back, and fails on time', async () => {
    const player = await course.open();
    const { page } = player;
    await beginExam(player);
    await answerAll(player, '+-');
    const third = await questionText(player);
    const options = await optionsOf(player);
    await course.admin
      .patch(`/admin/courses/${course.id}/questions`)
      .send({ from: 'published', status: 'archived' });
    await player.wait(10 * MINUTE, 10 * MINUTE);
    await page.reload();
    expect([await questionText(player), await optionsOf(player)]).toEqual([third, options]);
    expect((await page.getByRole('timer').innerText()).trim()).toBe('15:00');
    await shows(player, 'Errors: 1 of 2');
    await page.clock.setSystemTime(NOON - DAY);
    await page.reload();
    expect((await page.getByRole('timer').innerText()).trim()).toBe('15:00');

    await player.wait(15 * MINUTE - 1000, 15 * MINUTE);
    await answerAll(player, '+');
    await shows(player, '0:01');
    await player.wait(1000);
    await heading(player, 'Failed');
    await shows(player, 'The time ran out, at 25:00.');
    await shows(player, '2 of 20 right');
  });
});

test('where storage is blocked, an exam can still be taken', async () => {
  const player = await course.open(`study/${course.id}`, {
    prepare: blockedStorage,
    settings: undefined,
  });
  await beginExam(player);
  await answerAll(player, '+'.repeat(20));
  await heading(player, 'Passed');
});
