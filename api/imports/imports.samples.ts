import { type ModuleSamples, unique } from '../../test/support/samples';

export const samples: ModuleSamples = {
  routes: {
    'get /admin/imports': () => ({ kind: 'words', scope: '' }),
    'post /admin/imports/{id}/undo': async ({ admin }) => {
      const imported = admin.post('/admin/words/import').send({ words: [unique('word')] });
      return { id: (await imported.expect(200)).body.importId };
    },
  },
};
