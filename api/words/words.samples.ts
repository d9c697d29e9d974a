import {
  idOf,
  type ModuleSamples,
  nothing,
  page,
  RUN,
  type Scene,
  unique,
} from '../../test/support/samples';

const newWord = () => ({
  word: unique('word'),
  level: 1,
  points: 5,
  meaning: 'a',
  translations: { uz: 'b' },
});
const storedWord = ({ admin }: Scene) => idOf(admin.post('/admin/words').send(newWord()));

export const samples: ModuleSamples = {
  publicRoutes: ['get /words', 'get /offline-words'],
  routes: {
    'get /words': async ({ app }) => ({
      level: 1,
      deck: (await app.api.post('/runs').send(RUN)).body.deck,
    }),
    'get /offline-words': nothing,
    'get /admin/words': page,
    'get /admin/words/missed': page,
    'get /admin/words/{id}': storedWord,
    'post /admin/words': newWord,
    'put /admin/words/{id}': async (scene) => ({ ...(await storedWord(scene)), ...newWord() }),
    'delete /admin/words/{id}': storedWord,
    'post /admin/words/import': () => ({ words: [unique('word')] }),
    'post /admin/words/export': () => ({ format: 'json' }),
  },
};
