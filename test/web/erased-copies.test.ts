import { PageDevice } from '../support/page-device';

const ID = 'a'.repeat(24);
const accountDatabases = async () =>
  (await indexedDB.databases()).filter(({ name }) => name.includes(ID));

test('an erased copy leaves no key and no database behind', async () => {
  await new PageDevice(ID).use(async (page) => {
    await page.withDatabase((database) => database.count('events'), ID);
    expect(page.storedAccountIds()).toEqual([ID]);
    await page.eraseCopy(ID);
    expect([page.storedAccountIds(), await accountDatabases()]).toEqual([[], []]);
  });
});

test('a database that is created again during its deletion can still be found', async () => {
  await new PageDevice(ID).use(async (page) => {
    await Promise.all([
      page.eraseCopy(ID),
      page.withDatabase((database) => database.count('events'), ID),
    ]);
    expect(await accountDatabases()).toHaveLength(1);
    expect(page.storedAccountIds()).toEqual([ID]);
  });
});
