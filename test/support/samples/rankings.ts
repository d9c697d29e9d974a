import { playRun, rankRun } from '../runs';
import { nothing, RUN, type Samples, type Scene } from './scene';

const storedRow = async ({ app }: Scene) => ({ id: (await rankRun(app)).id });

export const RANKING_SAMPLES: Samples = {
  'post /runs': () => RUN,
  'get /clock': nothing,
  'get /dailies': nothing,
  'post /accounts/{accountId}/scores': () => ({ runIds: ['0'.repeat(32)] }),
  'get /rankings': () => ({ best: true }),
  'post /rankings': ({ app }) => playRun(app.api),
  'get /rankings/{id}/replay': storedRow,
  'get /admin/rankings': () => ({ order: 'best' }),
  'get /admin/rankings/{id}/replay': storedRow,
  'patch /admin/rankings': async (scene) => ({ ids: [(await storedRow(scene)).id], hidden: true }),
  'post /admin/rankings/export': nothing,
};
