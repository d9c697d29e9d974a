import { type ModuleSamples, nothing, page } from '../../test/support/samples';

export const samples: ModuleSamples = {
  routes: {
    'get /admin/session': nothing,
    'get /admin/journal': page,
  },
};
