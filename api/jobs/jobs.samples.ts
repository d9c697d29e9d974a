import { type ModuleSamples, nothing } from '../../test/support/samples';

export const samples: ModuleSamples = {
  routes: {
    'get /admin/jobs': nothing,
  },
};
