import openapi from '../../api/openapi.json';
import type { Api } from './accounts';
import { ACCOUNT_SAMPLES } from './samples/accounts';
import { RANKING_SAMPLES } from './samples/rankings';
import { nothing, type Samples, type Scene } from './samples/scene';
import { STUDY_SAMPLES } from './samples/study';
import { WORD_SAMPLES } from './samples/words';

export type Route = ReturnType<typeof routesOf>[number];

export function routesOf(document: { paths: object }) {
  return Object.entries(document.paths).flatMap(([address, methods]) =>
    Object.entries(methods as typeof openapi.paths).map(([method, operation]) => {
      const path = address.replace('/module_c/api', '');
      const parameters = operation['parameters'] as { name: string; in: string }[];
      const access = operation['x-access'] as string | undefined;
      return { name: `${method} ${path}`, method, path, access, parameters };
    }),
  );
}

export const ROUTES = routesOf(openapi);

const SAMPLES: Samples = {
  'get /health': nothing,
  'get /admin/jobs': nothing,
  'get /crush/features': nothing,
  'get /crush/look-up': () => ({ word: 'masal' }),
  ...ACCOUNT_SAMPLES,
  ...RANKING_SAMPLES,
  ...STUDY_SAMPLES,
  ...WORD_SAMPLES,
};

/** The fields of a request that the route would take. */
export async function sampleOf(route: Route, scene: Scene): Promise<Record<string, unknown>> {
  const sample = SAMPLES[route.name];
  if (!sample) throw new Error(`Give "${route.name}" a sample in test/support/routes.ts.`);
  const owner = route.path.includes('{accountId}') && { accountId: scene.player.id };
  return { ...owner, ...(await sample(scene)) };
}

export function isInAddress({ method, parameters }: Route, field: string) {
  return method === 'get' || parameters.some(({ name }) => name === field);
}

/** Puts each field where the document says that it goes. */
export function send(api: Api, route: Route, fields: Record<string, unknown>, rawQuery = '') {
  const address = route.path.replace(/{(\w+)}/g, (_, name) =>
    encodeURIComponent(String(fields[name])),
  );
  const inQuery = Object.entries(fields).filter(
    ([name]) => isInAddress(route, name) && !route.path.includes(`{${name}}`),
  );
  const request = api[route.method](`${address}?${rawQuery}`).query(Object.fromEntries(inQuery));
  const body = typeof fields.wholeBody === 'string' ? fields.wholeBody : JSON.stringify(fields);
  return route.method === 'get' ? request : request.type('json').send(body);
}
