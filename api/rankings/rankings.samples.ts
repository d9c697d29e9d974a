import { playRun, rankRun } from '../../test/support/runs';
import { type ModuleSamples, nothing, type Scene } from '../../test/support/samples';

const storedRow = async ({ app }: Scene) => ({ id: (await rankRun(app)).id });

export const samples: ModuleSamples = {
  publicRoutes: ['get /rankings', 'post /rankings', 'get /rankings/{id}/replay'],
  routes: {
    'post /accounts/{accountId}/scores': () => ({ runIds: ['0'.repeat(32)] }),
    'get /rankings': () => ({ best: true }),
    'post /rankings': ({ app }) => playRun(app.api),
    'get /rankings/{id}/replay': storedRow,
    'get /admin/rankings': () => ({ order: 'best' }),
    'get /admin/rankings/{id}/replay': storedRow,
    'patch /admin/rankings': async (scene) => ({
      ids: [(await storedRow(scene)).id],
      hidden: true,
    }),
    'post /admin/rankings/export': nothing,
  },
  fillTables: ({ app, player }) =>
    rankRun({ ...app, api: player.api }, { playerName: player.name }),
};
