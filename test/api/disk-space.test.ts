import { statfsSync, statSync } from 'node:fs';
import { UploadSpace } from '../../api/platform/http/upload-space';
import { Settings } from '../../api/platform/settings/settings';
import { WordSet } from '../../api/words/word-set.entity';
import { ADMIN, asAdmin, enrol } from '../support/accounts';
import { useApp } from '../support/app';
import { DATABASE } from '../support/database';
import { OWN_LIST, runEvent } from '../support/progress';
import { playRun } from '../support/runs';
import { questionOf, SVG } from '../support/study';

const app = useApp(ADMIN);

const MEGABYTE = 1024 * 1024;
const storeMegabytes = (megabytes: number, manager = app.db.manager) =>
  Promise.all(
    Array.from({ length: 2 * megabytes }, (_, index) =>
      manager.insert(WordSet, {
        digest: `filler${index}`,
        level: 1,
        dealtAt: app.clock.now(),
        words: 'x'.repeat(MEGABYTE / 2),
      }),
    ),
  );
const deleteFiller = () => app.db.query("DELETE FROM word_set WHERE digest LIKE 'filler%'");
const check = (megabytes: number) => app.nest.get(UploadSpace).check(megabytes * MEGABYTE);
afterEach(async () => {
  jest.restoreAllMocks();
  await deleteFiller();
});

/** Makes the database act as if its disk were full, and gives a function that undoes this. */
async function fillDisk() {
  if (DATABASE === 'sqlite') {
    await app.db.query('VACUUM');
    await app.db.query('PRAGMA max_page_count = 1');
    await app.db.query(
      'CREATE TEMP TRIGGER wide AFTER INSERT ON ranking BEGIN ' +
        "INSERT INTO word_set SELECT 'filler', level, dealt_at, hex(zeroblob(99999)) FROM word_set LIMIT 1; END",
    );
    return async () => {
      await app.db.query('DROP TRIGGER wide');
      await app.db.query('PRAGMA max_page_count = 1000000');
    };
  }
  const refuseWrites = {
    beforeQuery({ query }) {
      if (!/^(INSERT|REPLACE)/.test(query)) return;
      throw Object.assign(new Error('The table is full'), { code: 'ER_RECORD_FILE_FULL' });
    },
  };
  app.db.subscribers.push(refuseWrites);
  return async () => void app.db.subscribers.pop();
}

test('a full disk gives 503 disk_full, also from the health route, until there is space again', async () => {
  const score = await playRun(app.api);
  const freeSpace = await fillDisk();
  const answers = [await app.api.post('/rankings').send(score), await app.api.get('/health')];
  const board = await app.api.get('/rankings');
  await freeSpace();
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '503 disk_full',
    '503 disk_full',
  ]);
  expect([board.status, board.body]).toEqual([200, []]);

  app.clock.advance(1000);
  await app.api.get('/health').expect(200);
  await app.api.post('/rankings').send(score).expect(201);
  await expect(app.db.query('SELECT 1 FROM disk_trial')).rejects.toThrow('disk_trial');
});

test('while space is short, every upload is refused, and scores are still stored', async () => {
  const { api, own } = await enrol(app);
  const admin = await asAdmin(app);
  jest.replaceProperty(app.nest.get(Settings), 'minFreeDiskMegabytes', 100_000_000);
  jest.replaceProperty(app.nest.get(Settings), 'maxMysqlMegabytes', 0);
  const course = '/admin/courses/driving';
  const entry = { kind: 'fine', id: 'new', units: 2, wordings: [{ lang: 'en', title: 'New' }] };
  const uploads = [
    api.post(`${own}/events`).send({ events: [runEvent()] }),
    api.put(`${own}/lists/a`).send(OWN_LIST),
    admin.post('/admin/words/import').send({ words: ['zebu'] }),
    admin.post('/admin/class-lists').send({ name: 'Unit 1', words: OWN_LIST.words }),
    admin.post(`${course}/questions/import`).send({ questions: [questionOf('new')] }),
    admin.post(`${course}/handbook/import`).send({ entries: [entry] }),
    admin.post(`${course}/pictures?name=new`).send(SVG),
  ];
  for (const upload of uploads) {
    const { status, body } = await upload;
    expect(`${upload.url} ${status} ${body.code}`).toBe(`${upload.url} 503 storage_low`);
  }
  await app.api.post('/rankings').send({ playerName: 'posted', score: 1, maxCombo: 1 }).expect(201);
  await app.api.get('/health').expect(200);
});

if (DATABASE === 'sqlite') {
  test('an upload is refused if it would leave less than the stated amount free', async () => {
    const { bavail, bsize } = statfsSync(app.env.DATA_DIR);
    const free = (bavail * bsize) / MEGABYTE;
    await check(1);
    await expect(check(free - 100)).rejects.toMatchObject({
      code: 'storage_low',
      message: expect.stringContaining('less than 500 MB free (MIN_FREE_DISK_MB)'),
    });
  });

  test('the write-ahead log is cut back after a large write', async () => {
    const logMegabytes = () => statSync(`${app.db.options.database}-wal`).size / MEGABYTE;
    await app.db.transaction(async (manager) => {
      await storeMegabytes(40, manager);
      expect(logMegabytes()).toBeGreaterThan(20);
    });
    expect(logMegabytes()).toBe(0);
  });
} else {
  test('a MySQL whose commits stall, as they do when its binary log has no space, counts as full', async () => {
    const healthWith = async (State: string, Time: number) => {
      jest.spyOn(app.db, 'query').mockResolvedValue([{ State, Time }]);
      const { body } = await app.api.get('/health');
      return body.code ?? body.status;
    };
    expect(await healthWith('waiting for handler commit', 6)).toBe('disk_full');
    app.clock.advance(1000);
    expect(await healthWith('waiting for handler commit', 0)).toBe('ok');
    expect(await healthWith('Waiting for commit lock', 6)).toBe('ok');
  });

  test('uploads stop at the cap on MySQL, whoever has stored the rest', async () => {
    jest.replaceProperty(app.nest.get(Settings), 'maxMysqlMegabytes', 20);
    await check(10);
    await expect(check(10)).rejects.toMatchObject({
      code: 'storage_low',
      message: expect.stringContaining('larger than 20 MB (MAX_MYSQL_MB)'),
    });
    // An upload that was accepted but never stored counts only until the size is measured again.
    app.clock.advance(11_000);
    await check(10);
    await storeMegabytes(12);
    app.clock.advance(11_000);
    await expect(check(10)).rejects.toMatchObject({ code: 'storage_low' });
  });
}
