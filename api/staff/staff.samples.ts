import { ADMIN_SIGN_IN, PASSWORD } from '../../test/support/accounts';
import { type ModuleSamples, nothing, unique } from '../../test/support/samples';
import { FirstAdmin } from './first-admin';

export const samples: ModuleSamples = {
  publicRoutes: ['post /admin/session', 'delete /admin/session', 'post /first-admin'],
  routes: {
    'post /admin/session': () => ADMIN_SIGN_IN,
    'delete /admin/session': nothing,
    'get /admin/teachers': nothing,
    'post /admin/teachers': () => ({
      name: unique('teacher'),
      password: PASSWORD,
      role: 'teacher',
    }),
    'put /admin/teachers/{accountId}': () => ({ role: 'teacher' }),
    'delete /admin/teachers/{accountId}': nothing,
    'post /first-admin': async ({ app }) => {
      // The link works only while there is no admin, and these suites always have one.
      jest.spyOn(app.nest.get(FirstAdmin), 'isWanted').mockResolvedValue(true);
      const token = await app.nest.get(FirstAdmin).issueToken();
      return { token, name: unique('head'), password: PASSWORD };
    },
  },
};
