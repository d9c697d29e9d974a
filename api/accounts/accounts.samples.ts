import { PASSWORD } from '../../test/support/accounts';
import { type ModuleSamples, nothing, page, unique } from '../../test/support/samples';
import { CardsService } from './cards/cards.service';
import { newPassphrase } from './cards/passphrases';

export const samples: ModuleSamples = {
  publicRoutes: [
    'post /accounts',
    'post /session',
    'post /session/card',
    'delete /session',
    'get /session/status',
    'post /session/resume',
    'get /accounts/deleted',
  ],
  routes: {
    'post /accounts': () => ({ name: unique('pupil'), password: PASSWORD, remember: true }),
    'post /session': ({ player }) => ({ name: player.name, password: PASSWORD, remember: false }),
    'post /session/card': async ({ app }) => {
      const passphrase = await newPassphrase();
      await app.nest.get(CardsService).createAccounts(app.db.manager, [passphrase]);
      return { passphrase: passphrase.text, remember: false };
    },
    'get /session': nothing,
    'get /session/status': nothing,
    'post /session/resume': () => ({ resumeKey: 'key' }),
    'get /accounts/deleted': ({ player }) => ({ ids: player.id }),
    'delete /session': nothing,
    'delete /accounts/{accountId}': () => ({ password: PASSWORD }),
    'delete /accounts/{accountId}/sessions': nothing,
    'put /accounts/{accountId}/password': () => ({
      password: PASSWORD,
      newPassword: 'battery staple',
    }),
    'get /admin/players': page,
    'get /admin/players/{accountId}': nothing,
    'get /admin/players/{accountId}/sign-ins': page,
    'put /admin/players/{accountId}/blocked': () => ({ blocked: true }),
    'post /admin/players/{accountId}/password': nothing,
    'delete /admin/players/{accountId}': nothing,
  },
};
