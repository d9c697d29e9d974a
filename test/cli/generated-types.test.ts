import { ROOT } from '../support/files';
import { launch } from '../support/process';

test("the browser's types match api/openapi.json (else: npm run openapi)", async () => {
  const script = 'node_modules/openapi-typescript/bin/cli.js';
  const args = ['api/openapi.json', '--output', 'web/client/schema.d.ts', '--check'];
  expect(await launch({}, { script, args, cwd: ROOT }).ended).toMatchObject({ code: 0 });
});
