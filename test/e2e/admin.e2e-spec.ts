import { newName, testAsAdmin, useServer } from '../support/server';

const server = useServer();

testAsAdmin('the admin finds a new player, and blocks and unblocks them', async () => {
  const admin = await server.signInAsAdmin();
  const { id, name, api } = await server.newPlayer();
  const { body } = await admin.get('/admin/players').query({ search: name }).expect(200);
  expect(body.items).toMatchObject([{ id, name }]);

  const setBlocked = (blocked: boolean) =>
    admin.put(`/admin/players/${id}/blocked`).send({ blocked });
  // A blocked player could not delete the account after the test.
  server.afterTest(() => setBlocked(false));
  await setBlocked(true).expect(204);
  await api.get('/session').expect(403);
  await setBlocked(false).expect(204);
  await api.get('/session').expect(200);
});

testAsAdmin("a class list that the admin saves reaches a guest's Practice", async () => {
  const admin = await server.signInAsAdmin();
  const list = { name: newName(), words: [{ word: 'cat' }] };
  const { body: saved } = await admin.post('/admin/class-lists').send(list).expect(201);
  server.afterTest(() => admin.delete(`/admin/class-lists/${saved.id}`).expect(204));
  const { body } = await server.api.get(`/class-lists/${saved.id}`).expect(200);
  expect(body).toMatchObject(list);
});
