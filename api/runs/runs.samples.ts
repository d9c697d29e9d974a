import { type ModuleSamples, nothing, RUN } from '../../test/support/samples';

export const samples: ModuleSamples = {
  publicRoutes: ['post /runs', 'get /dailies'],
  routes: {
    'post /runs': () => RUN,
    'get /dailies': nothing,
  },
};
