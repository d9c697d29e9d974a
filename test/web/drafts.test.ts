import { PageDevice } from '../support/page-device';

const ID = 'a'.repeat(24);
const TOO_LARGE_TO_STORE = 'word\n'.repeat(300_000);

test('a draft that storage cannot take outlives the end of its session, for its own player', async () => {
  await new PageDevice(ID).use((page) => {
    page.writeDraft('list', 'a first try');
    page.writeDraft('list', TOO_LARGE_TO_STORE);
    page.leaveAccount(ID);
    expect(page.readDraft('list')).toBeUndefined();

    page.setAccount({ id: ID, name: 'pupil', remember: true });
    expect(page.readDraft('list')).toHaveLength(TOO_LARGE_TO_STORE.length);
    page.dropDraft('list');
    expect(page.workDraftsOf(ID)).toEqual([]);
  });
});

test("a guest's draft that storage cannot take moves into their account", async () => {
  await new PageDevice(ID).use((page) => {
    page.leaveAccount(ID);
    page.writeDraft('list', TOO_LARGE_TO_STORE);
    page.setAccount({ id: ID, name: 'pupil', remember: true });
    page.moveDrafts(page.GUEST, ID);

    expect(page.readDraft('list')).toHaveLength(TOO_LARGE_TO_STORE.length);
    expect(page.workDraftsOf(page.GUEST)).toEqual([]);
  });
});
