import { OWN_LIST, runEvent } from '../../test/support/progress';
import { type ModuleSamples, nothing, type Scene } from '../../test/support/samples';

async function ownList({ player }: Scene) {
  await player.api.put(`${player.own}/lists/${OWN_LIST.id}`).send(OWN_LIST);
  return { id: OWN_LIST.id };
}

export const samples: ModuleSamples = {
  routes: {
    'get /accounts/{accountId}/events': nothing,
    'post /accounts/{accountId}/events': () => ({ events: [runEvent()] }),
    'get /accounts/{accountId}/lists': nothing,
    'get /accounts/{accountId}/lists/{id}': ownList,
    'put /accounts/{accountId}/lists/{id}': () => OWN_LIST,
    'delete /accounts/{accountId}/lists/{id}': ownList,
    'get /admin/players/{accountId}/progress': nothing,
  },
  fillTables: async (scene) => {
    const { player, admin } = scene;
    await ownList(scene);
    await player.api
      .post(`${player.own}/events`)
      .send({ events: [runEvent()] })
      .expect(200);
    await admin.get(`/admin/players/${player.id}/progress`).expect(200);
  },
};
