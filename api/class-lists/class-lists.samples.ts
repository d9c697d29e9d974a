import { idOf, type ModuleSamples, nothing, type Scene, unique } from '../../test/support/samples';

const newList = () => ({ name: unique('Unit '), words: [{ word: 'cat' }] });
const storedList = ({ admin }: Scene) => idOf(admin.post('/admin/class-lists').send(newList()));

export const samples: ModuleSamples = {
  publicRoutes: ['get /class-lists', 'get /class-lists/{id}'],
  routes: {
    'get /class-lists': nothing,
    'get /class-lists/{id}': storedList,
    'post /admin/class-lists': newList,
    'put /admin/class-lists/{id}': async (scene) => ({
      ...(await storedList(scene)),
      ...newList(),
    }),
    'delete /admin/class-lists/{id}': storedList,
  },
};
