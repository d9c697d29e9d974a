import { ADMIN_SIGN_IN } from '../../test/support/accounts';
import { type ModuleSamples, nothing, page } from '../../test/support/samples';

export const samples: ModuleSamples = {
  publicRoutes: ['post /admin/session', 'delete /admin/session'],
  routes: {
    'post /admin/session': () => ADMIN_SIGN_IN,
    'get /admin/session': nothing,
    'delete /admin/session': nothing,
    'get /admin/journal': page,
  },
};
