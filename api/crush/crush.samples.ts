import { type ModuleSamples, nothing } from '../../test/support/samples';

export const samples: ModuleSamples = {
  publicRoutes: ['get /crush/features', 'get /crush/look-up'],
  routes: {
    'get /crush/features': nothing,
    'get /crush/look-up': () => ({ word: 'masal' }),
  },
};
