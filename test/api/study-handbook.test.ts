import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CleanupService } from '../../api/platform/cleanup.service';
import { ADMIN, allPages, type Api, asAdmin } from '../support/accounts';
import { useApp } from '../support/app';
import { ROOT } from '../support/files';
import { DAY } from '../support/progress';
import { SVG } from '../support/study';

const app = useApp(ADMIN);
const DRIVING_PATH = '/admin/courses/driving';
const PNG = readFileSync(join(ROOT, 'web', 'public', 'icon-192.png'));
let admin: Api;
beforeEach(async () => (admin = await asAdmin(app)));

const published = async (id = 'driving') => (await app.api.get(`/courses/${id}`).expect(200)).body;

describe('the handbook', () => {
  const upload = (text: string, query = '') =>
    admin.post(`${DRIVING_PATH}/handbook/import?${query}`).type('text/csv').send(text).expect(200);
  const ofKind = async (kind: string) =>
    (await published()).handbook.filter((entry) => entry.kind === kind);

  test('its export imports back with no change', async () => {
    const { text } = await admin.post(`${DRIVING_PATH}/handbook/export`).expect(200);
    expect((await upload(text)).body).toMatchObject({
      added: 0,
      updated: 0,
      skipped: [],
      missingPictures: [],
    });
  });

  test('a replacing import shows what it removes, and its undo restores the old order', async () => {
    const { handbook } = await published();
    const [first, second] = await ofKind('fine');
    const csv = `id,title,units\n${second.id},Second,3\n${first.id},First,1`;
    const { changes, removed } = (await upload(csv, 'replace=true&dryRun=true')).body;
    expect(changes.filter(({ after }) => !after)).toHaveLength(removed);
    expect(changes[0]).toMatchObject({ before: second, after: { units: 3 } });
    const { importId } = (await upload(csv, 'replace=true')).body;
    await admin.post(`/admin/imports/${importId}/undo`).expect(200);
    expect((await published()).handbook).toEqual(handbook);
  });

  test('an entry is not saved or deleted from a version that somebody has changed since', async () => {
    const [seen] = (await admin.get(`${DRIVING_PATH}/handbook`).expect(200)).body;
    const at = `${DRIVING_PATH}/handbook/${seen.serial}`;
    // This body is too long for the main thread, so a worker checks it.
    const wordings = seen.wordings.map((one) => ({ ...one, text: 'Long. '.repeat(4000) }));
    await admin
      .put(at)
      .send({ ...seen, wordings })
      .expect(200);
    await admin.put(at).send(seen).expect(409);
    await admin.delete(at).query({ version: seen.version }).expect(409);
  });

  test("a school's own fines replace the sample's, in their order, and nothing else", async () => {
    const signs = await ofKind('sign');
    const samples = await ofKind('fine');
    const csv = `id,title,units\nnew,Speeding,3\n${samples[0].id},Parking,1`;
    expect((await upload(csv, 'replace=true&dryRun=true')).body).toMatchObject({
      added: 1,
      updated: 1,
      removed: samples.length - 1,
    });
    expect(await ofKind('fine')).toEqual(samples);
    await upload(csv, 'replace=true');
    expect((await ofKind('fine')).map(({ wordings }) => wordings)).toEqual([
      [{ lang: '', title: 'Speeding' }],
      [{ lang: '', title: 'Parking' }],
    ]);
    expect(await ofKind('sign')).toEqual(signs);
  });

  test('an entry is added, edited under its old id, and deleted', async () => {
    const entry = {
      kind: 'tips',
      id: 'sleep',
      wordings: [{ lang: 'en', title: 'Sleep', text: 'Well.' }],
    };
    const { serial } = (await admin.post(`${DRIVING_PATH}/handbook`).send(entry).expect(201)).body;
    await admin.post(`${DRIVING_PATH}/handbook`).send(entry).expect(409);
    await admin
      .put(`${DRIVING_PATH}/handbook/${serial}`)
      .send({ ...entry, id: 'other', topic: 'umumiy' })
      .expect(200);
    expect((await ofKind('tips')).at(-1)).toEqual({ ...entry, topic: 'umumiy' });
    await admin.delete(`/admin/courses/english/handbook/${serial}`).expect(404);
    await admin.delete(`${DRIVING_PATH}/handbook/${serial}`).expect(204);
    expect(await ofKind('tips')).toHaveLength(1);
  });
});

describe('a picture', () => {
  const upload = (name: string, bytes: string | Buffer) =>
    admin.post(`${DRIVING_PATH}/pictures`).query({ name }).type('image/jpeg').send(bytes);
  const withSize = (side: number) => {
    const bytes = Buffer.from(PNG);
    for (const offset of [16, 20]) bytes.writeUInt32BE(side, offset);
    return bytes;
  };

  test('gets its type from its content, and is served unchanged in a sandbox', async () => {
    // This picture is too large for the main thread, so a worker stores it.
    const photo = Buffer.concat([PNG, Buffer.alloc(50_000)]);
    const { body } = await upload('folder/Photo.JPG', photo).expect(201);
    expect(body).toMatchObject({ name: 'photo', type: 'image/png', bytes: photo.length });
    const served = await app.api.get(`/pictures/${body.digest}`).expect(200);
    expect(photo.equals(served.body)).toBe(true);
    expect(served.headers).toMatchObject({
      'content-type': 'image/png',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
    });
  });

  test.each([
    ['a page', '<html><svg xmlns="http://www.w3.org/2000/svg"></svg></html>', 'not a PNG'],
    ['nothing', '', 'not a PNG'],
    ['half a PNG', PNG.subarray(0, 200), 'it is damaged'],
    ['a signature alone', Buffer.from('\xff\xd8\xff\xd9', 'latin1'), 'it is damaged'],
    ['a huge PNG', withSize(5001), 'more than 25 million pixels'],
    ['a script', SVG.replace('<circle', '<script>1</script><circle'), 'with script'],
    ['a handler', SVG.replace('<circle', '<circle onload="1"'), 'with script'],
    ['an embedded page', SVG.replace('<circle', '<foreignObject/><circle'), 'with script'],
  ])('%s is refused', async (_, bytes, cause) => {
    expect((await upload('x.png', bytes).expect(422)).body).toMatchObject({
      code: 'bad_picture',
      message: expect.stringContaining(cause),
    });
  });

  test('is refused if another has its name, and accepted if it is the same picture', async () => {
    const { digest } = (await upload('a/twin.png', PNG).expect(201)).body;
    await upload('twin.png', PNG).expect(201);
    expect((await upload('b/twin.jpg', SVG).expect(409)).body).toMatchObject({
      code: 'picture_exists',
      message: expect.stringMatching(/"twin".*replace=true.*replace=false/),
    });
    expect(await allPages(admin, `${DRIVING_PATH}/pictures`, { search: 'twin' })).toMatchObject([
      { digest },
    ]);
  });

  test('that must not replace another gets a unique name', async () => {
    const names = [];
    for (const bytes of [SVG, SVG, PNG]) {
      names.push(
        (await upload('image.png', bytes).query({ replace: false }).expect(201)).body.name,
      );
    }
    expect(names).toEqual(['image', 'image', expect.stringMatching(/^image-\w{8}$/)]);
    await upload(names[2], SVG).query({ replace: true }).expect(201);
    const { body } = await upload('image.png', PNG).query({ replace: false }).expect(201);
    expect(body.name).toBe(`${names[2]}-2`);
  });

  test('shows what it would replace, refuses an outdated preview, and is undone with its batch', async () => {
    const stored = () => allPages(admin, `${DRIVING_PATH}/pictures`, { search: 'batch' });
    const { digest } = (await upload('a/batch-1.png', PNG).expect(201)).body;
    const before = await stored();
    const { changes, preview } = (await upload('b/batch-1.jpg', SVG).query({ dryRun: true })).body;
    expect(changes).toMatchObject([{ key: 'batch-1', before: { digest } }]);
    expect(await stored()).toEqual(before);

    const { importId } = (
      await upload('batch-1', SVG.replace('4', '3')).query({ replace: true }).expect(201)
    ).body;
    await upload('b/batch-1.jpg', SVG).query({ preview, replace: true }).expect(409);
    await upload('batch-2', SVG).query({ appendTo: importId }).expect(201);
    await admin.post(`/admin/imports/${importId}/undo`).expect(200);
    expect(await stored()).toEqual(before);
  });

  test('of over 2 MB is refused', async () => {
    const { body } = await upload(
      'x.png',
      Buffer.concat([PNG, Buffer.alloc(2 * 1024 * 1024)]),
    ).expect(413);
    expect(body.message).toBe('The body is larger than 2 MB.');
  });

  test('that is replaced is served for 7 days more, for exams under way', async () => {
    const digestOf = async () =>
      (await published()).pictures.find(({ key }) => key === 'sign-2.5').digest;
    const old = await digestOf();
    const { body } = await upload('sign-2.5.svg', SVG).query({ replace: true }).expect(201);
    expect(await digestOf()).toBe(body.digest);
    expect(await allPages(admin, `${DRIVING_PATH}/pictures`, { search: '2.5' })).toEqual([
      { ...body, importId: undefined },
    ]);
    for (const [ms, status] of [
      [7 * DAY, 200],
      [1, 404],
    ]) {
      app.clock.advance(ms);
      await app.nest.get(CleanupService).run();
      await app.api.get(`/pictures/${old}`).expect(status);
    }
  });
});
