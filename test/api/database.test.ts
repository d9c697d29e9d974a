import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { DataSource } from 'typeorm';
import { selectBoard, selectOwnBestRows } from '../../api/rankings/board';
import { Ranking } from '../../api/rankings/ranking.entity';
import { RankingsQuery } from '../../api/rankings/rankings.query';
import { selectSpanBoard } from '../../api/rankings/span-board';
import { utcDay } from '../../api/runs/daily';
import { Word } from '../../api/words/word.entity';
import { ADMIN } from '../support/accounts';
import { useApp } from '../support/app';
import { DATABASE } from '../support/database';

const app = useApp(ADMIN);
beforeEach(() => app.db.manager.deleteAll(Ranking));

const rowOf = (playerName: string, score = 1) => ({
  playerName,
  score,
  maxCombo: 1,
  level: ((score % 3) + 1) as 1,
  mode: 'classic' as const,
  verified: false,
  createdAt: app.clock.now(),
});
const names = async () => (await app.db.manager.find(Ranking)).map((row) => row.playerName).sort();

async function isMariadb() {
  return DATABASE === 'mysql' && /MariaDB/.test((await app.db.query('SELECT VERSION() v'))[0].v);
}

test("one caller's rollback erases nobody else's write, and nobody reads its rows", async () => {
  let opened: () => void;
  const isOpen = new Promise<void>((resolve) => (opened = resolve));
  const doomed = app.db.transaction(async (manager) => {
    await manager.insert(Ranking, rowOf('doomed'));
    opened();
    await sleep(150);
    throw new Error('changed my mind');
  });
  await isOpen;

  const [seen] = await Promise.all([
    names(),
    app.db.getRepository(Ranking).insert(rowOf('plain')),
    app.db.transaction((manager) => manager.save(Ranking, rowOf('transaction'))),
    app.api.post('/rankings').send(rowOf('posted')).expect(201),
    expect(doomed).rejects.toThrow('changed my mind'),
  ]);
  expect(seen).not.toContain('doomed');
  expect(await names()).toEqual(['plain', 'posted', 'transaction']);
});

test('a nested transaction rolls back alone, and a failed statement blocks nobody', async () => {
  await app.db.transaction(async (manager) => {
    await manager.insert(Ranking, rowOf('outer'));
    const inner = manager.transaction(async (nested) => {
      await nested.insert(Ranking, rowOf('inner'));
      await nested.query('SELECT nonsense');
    });
    await expect(inner).rejects.toThrow('nonsense');
  });
  await expect(app.db.query('SELECT nonsense')).rejects.toThrow('nonsense');
  expect(await names()).toEqual(['outer']);
});

if (DATABASE === 'sqlite') {
  test('SQLite syncs each commit to its write-ahead log', async () => {
    expect(await app.db.query('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
    expect(await app.db.query('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
  });

  test('an abandoned transaction is rolled back and frees the queue', async () => {
    const runner = app.db.createQueryRunner();
    await runner.startTransaction();
    await runner.manager.insert(Ranking, rowOf('abandoned'));
    await runner.release();
    expect(await names()).toEqual([]);
  });
}

test('30 scores at once are all stored', async () => {
  const players = Array.from({ length: 30 }, (_, index) => ({ playerName: `p${index % 3}` }));
  const answers = await Promise.all(
    players.map(({ playerName }, score) =>
      app.api.post('/rankings').send(rowOf(playerName, score)),
    ),
  );
  expect(answers.map(({ status }) => status)).toEqual(players.map(() => 201));
  expect(await names()).toHaveLength(30);
});

if (DATABASE === 'mysql') {
  test('the transaction that loses a deadlock is run again, and is stored once', async () => {
    const { identifiers } = await app.db.manager.insert(Ranking, [rowOf('a'), rowOf('b')]);
    const [a, b] = identifiers.map(({ id }) => id);
    let attempts = 0;
    let meet: () => void;
    const bothHoldOne = new Promise<void>((resolve) => (meet = resolve));
    const raise = (first: number, second: number) =>
      app.db.getRepository(Ranking).manager.transaction(async (manager) => {
        await manager.increment(Ranking, { id: first }, 'score', 1);
        if (++attempts === 2) meet();
        await bothHoldOne;
        await manager.increment(Ranking, { id: second }, 'score', 1);
      });
    await Promise.all([raise(a, b), raise(b, a)]);
    expect(attempts).toBeGreaterThan(2);
    expect((await app.db.manager.find(Ranking)).map(({ score }) => score)).toEqual([3, 3]);
  });

  test("MariaDB's snapshot conflict is run again too, and no other failure is", async () => {
    const failOnce = (errno: number) => {
      const work = jest.fn().mockResolvedValue('done');
      work.mockImplementationOnce((manager) =>
        manager.query(
          `SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = ${errno}, MESSAGE_TEXT = 'refused'`,
        ),
      );
      return app.db.transaction(work);
    };
    await expect(failOnce(1020)).resolves.toBe('done');
    await expect(failOnce(1062)).rejects.toThrow('refused');
  });

  test('the connection is encrypted if the server offers that', async () => {
    const [offer] = await app.db.query("SHOW VARIABLES LIKE 'ssl_cert'");
    const [cipher] = await app.db.query("SHOW SESSION STATUS LIKE 'Ssl_cipher'");
    expect(cipher.Value !== '').toBe(offer.Value !== '');
  });
}

test('ormconfig.ts lists every migration of the folder', () => {
  const timeOf = (name: string) => /\d{13}/.exec(name)?.[0] ?? [];
  const listed = app.db.migrations.flatMap(({ constructor }) => timeOf(constructor.name));
  const written = readdirSync('api/platform/database/migrations').flatMap(timeOf);
  expect(listed).toEqual(expect.arrayContaining(written));
});

test('the migrations give exactly the schema that the entities describe', async () => {
  // TypeORM reads MariaDB's catalogue correctly only when its type is set to `mariadb`.
  const type = (await isMariadb()) ? 'mariadb' : app.db.options.type;
  const inspector = await new DataSource({ ...app.db.options, type }).initialize();
  const { upQueries } = await inspector.driver.createSchemaBuilder().log();
  await inspector.destroy();
  // An entity cannot declare `longtext`, which SQLite lacks. Another test stores long texts there.
  const longTexts =
    DATABASE === 'mysql'
      ? await app.db.query(
          "SELECT CONCAT(table_name, '.', column_name) AS name FROM information_schema.columns " +
            "WHERE table_schema = DATABASE() AND data_type IN ('longtext', 'mediumtext')",
        )
      : [];
  const isLongText = (sql: string) => {
    const [, table, column] = /^ALTER TABLE `(\w+)` (?:DROP COLUMN|ADD) `(\w+)`/.exec(sql) ?? [];
    return longTexts.some(({ name }) => name === `${table}.${column}`);
  };
  // MariaDB reports NO ACTION as its synonym RESTRICT, so TypeORM would recreate each such key.
  const sameKeys =
    type === 'mariadb'
      ? await app.db.query(
          'SELECT constraint_name AS name FROM information_schema.referential_constraints ' +
            "WHERE constraint_schema = DATABASE() AND update_rule = 'RESTRICT'",
        )
      : [];
  const isSameKey = (sql: string) => sameKeys.some(({ name }) => sql.includes(`\`${name}\``));
  const changes = upQueries.map(({ query }) => query);
  const needed = changes.filter((sql) => !isLongText(sql) && !isSameKey(sql));
  if (needed.length === 0) return;
  throw new Error(
    'The entities and the migrations disagree. Add the migration to ormconfig.ts, or make it and the ' +
      `entity say the same. To fit the entities, TypeORM would run:\n${needed.join('\n')}`,
  );
});

if (DATABASE === 'sqlite') {
  test('while another program locks the file, reads go on, and writes wait and then answer 503', async () => {
    const other = new Sqlite(app.db.options.database as string).exec('BEGIN IMMEDIATE');
    const post = () =>
      app.api
        .post('/rankings')
        .send(rowOf('posted'))
        .then(({ status }) => status);
    const refused = [post(), post()];
    await sleep(100);
    const read = app.api.get('/health').then(() => 'read');
    expect(await Promise.race([read, ...refused])).toBe('read');
    expect(await Promise.all(refused)).toEqual([503, 503]);

    const waiting = post();
    await sleep(100);
    other.close();
    expect(await waiting).toBe(201);
    expect(await names()).toEqual(['posted']);
  });
}

describe('query plans', () => {
  async function planOf(builder) {
    const [sql, parameters] = builder.getQueryAndParameters();
    const format = (await isMariadb()) ? '' : 'FORMAT=TRADITIONAL';
    const explain = DATABASE === 'sqlite' ? 'EXPLAIN QUERY PLAN' : `EXPLAIN ${format}`;
    const rows = await app.db.query(`${explain} ${sql}`, parameters);
    return rows.map((row) => row.detail ?? `${row.key} ${row.Extra}`).join('\n');
  }

  test.each([
    [{}, 'ranking_board'],
    [{ level: 2 }, 'ranking_level_board'],
    [{ best: true }, 'ranking_best'],
    [{ best: true, level: 2 }, 'ranking_level_best'],
  ])('the board %j is read in order from %s', async (filter, index) => {
    const rankings = app.db.getRepository(Ranking);
    await rankings.insert(Array.from({ length: 900 }, (_, score) => rowOf(`p${score}`, score)));
    await app.db.query('UPDATE ranking SET outdone = 1 WHERE score % 10 > 0');
    if (DATABASE === 'mysql') await app.db.query('ANALYZE TABLE ranking');
    const query = Object.assign(new RankingsQuery(), filter);
    const plan = await planOf(selectBoard(rankings, query));
    expect(plan).toContain(index);
    expect(plan).not.toMatch(/filesort|TEMP B-TREE/);
  });

  test("a day's best rows are read in order, and are the only ones that are sorted", async () => {
    const rankings = app.db.getRepository(Ranking);
    await rankings.insert(Array.from({ length: 900 }, (_, score) => rowOf(`p${score}`, score)));
    const day = utcDay(rowOf('any').createdAt);
    const [[, rowsOfDay]] = selectSpanBoard(
      rankings,
      { query: new RankingsQuery(), days: [day] },
      5,
    )
      .getQuery()
      .matchAll(/SELECT \* FROM \((.*?)\) one_day/gs);
    const plan = await planOf({
      getQueryAndParameters: () => [rowsOfDay.replace(':mode', "'classic'"), []],
    });
    expect(plan).toContain('ranking_time');
    if (!(await isMariadb())) expect(plan).not.toMatch(/filesort|TEMP B-TREE/);
  });

  test("saving a score reads the player's own rows, and not a whole level's", async () => {
    const rankings = app.db.getRepository(Ranking);
    await rankings.insert(Array.from({ length: 900 }, (_, score) => rowOf(`p${score}`, score)));
    const row = Object.assign(new Ranking(), rowOf('p1', 1), { level: 2 });
    expect(await planOf(selectOwnBestRows(rankings, row).limit(20))).toContain('ranking_own_best');
  });

  test("a level's words are read from their index", async () => {
    const words = app.db
      .createQueryBuilder(Word, 'w')
      .select(['w.id', 'w.word'])
      .where({ level: 1 });
    expect(await planOf(words)).toContain('word_level');
  });
});

test('migrations that were cut short finish, and can be undone and run again', async () => {
  await app.db.manager.insert(Ranking, rowOf('kept'));
  await app.db.query(`DROP INDEX ranking_time${DATABASE === 'mysql' ? ' ON ranking' : ''}`);
  await app.db.query('DELETE FROM migrations');
  await app.db.runMigrations();
  expect(await names()).toEqual(['kept']);

  for (let left = app.db.migrations.length; left > 0; left--) await app.db.undoLastMigration();
  await expect(names()).rejects.toThrow(/ranking/);
  expect(await app.db.runMigrations()).toHaveLength(app.db.migrations.length);
  expect(await names()).toEqual([]);
});

test('an upgrade marks the rows that their players have beaten, and keeps them all', async () => {
  await app.db.manager.insert(Ranking, [
    rowOf('ace', 3),
    rowOf('ace', 6),
    rowOf('ace', 1),
    rowOf('zed', 0),
  ]);
  const last = app.db.migrations.findIndex(({ constructor }) =>
    /^LinkRanking/.test(constructor.name),
  );
  for (let left = app.db.migrations.length; left > last; left--) await app.db.undoLastMigration();
  await app.db.runMigrations();
  const rows = await app.db.manager.find(Ranking, { order: { score: 'DESC' } });
  expect(rows.map(({ score, outdone }) => [score, outdone])).toEqual([
    [6, false],
    [3, true],
    [1, false],
    [0, false],
  ]);
});
