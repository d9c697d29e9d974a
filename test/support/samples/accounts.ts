import { ADMIN_SIGN_IN, PASSWORD } from '../accounts';
import { OWN_LIST, runEvent } from '../progress';
import { nothing, page, type Samples, type Scene, unique } from './scene';

async function ownList({ player }: Scene) {
  await player.api.put(`${player.own}/lists/${OWN_LIST.id}`).send(OWN_LIST);
  return { id: OWN_LIST.id };
}

export const ACCOUNT_SAMPLES: Samples = {
  'post /accounts': () => ({ name: unique('pupil'), password: PASSWORD, remember: true }),
  'post /session': ({ player }) => ({ name: player.name, password: PASSWORD, remember: false }),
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
  'get /accounts/{accountId}/events': nothing,
  'post /accounts/{accountId}/events': () => ({ events: [runEvent()] }),
  'get /accounts/{accountId}/lists': nothing,
  'get /accounts/{accountId}/lists/{id}': ownList,
  'put /accounts/{accountId}/lists/{id}': () => OWN_LIST,
  'delete /accounts/{accountId}/lists/{id}': ownList,
  'post /admin/session': () => ADMIN_SIGN_IN,
  'get /admin/session': nothing,
  'delete /admin/session': nothing,
  'get /admin/journal': page,
  'get /admin/players': page,
  'get /admin/players/{accountId}': nothing,
  'get /admin/players/{accountId}/sign-ins': page,
  'get /admin/players/{accountId}/progress': nothing,
  'put /admin/players/{accountId}/blocked': () => ({ blocked: true }),
  'post /admin/players/{accountId}/password': nothing,
  'delete /admin/players/{accountId}': nothing,
};
