import { nothing, page, RUN, type Samples, type Scene, unique } from './scene';

const newWord = () => ({
  word: unique('word'),
  level: 1,
  points: 5,
  meaning: 'a',
  translations: { uz: 'b' },
});
const newList = () => ({ name: unique('Unit '), words: [{ word: 'cat' }] });
const idOf = async (request) => ({ id: (await request.expect(201)).body.id });
const storedWord = ({ admin }: Scene) => idOf(admin.post('/admin/words').send(newWord()));
const storedList = ({ admin }: Scene) => idOf(admin.post('/admin/class-lists').send(newList()));

export const WORD_SAMPLES: Samples = {
  'get /words': async ({ app }) => ({
    level: 1,
    deck: (await app.api.post('/runs').send(RUN)).body.deck,
  }),
  'get /offline-words': nothing,
  'get /class-lists': nothing,
  'get /class-lists/{id}': storedList,
  'get /admin/words': page,
  'get /admin/words/missed': page,
  'get /admin/words/{id}': storedWord,
  'post /admin/words': newWord,
  'put /admin/words/{id}': async (scene) => ({ ...(await storedWord(scene)), ...newWord() }),
  'delete /admin/words/{id}': storedWord,
  'post /admin/words/import': () => ({ words: [unique('word')] }),
  'post /admin/words/export': () => ({ format: 'json' }),
  'get /admin/imports': () => ({ kind: 'words', scope: '' }),
  'post /admin/imports/{id}/undo': async ({ admin }) => {
    const imported = admin.post('/admin/words/import').send({ words: [unique('word')] });
    return { id: (await imported.expect(200)).body.importId };
  },
  'post /admin/class-lists': newList,
  'put /admin/class-lists/{id}': async (scene) => ({ ...(await storedList(scene)), ...newList() }),
  'delete /admin/class-lists/{id}': storedList,
};
