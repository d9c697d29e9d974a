import { type AddressInfo, isIPv6 } from 'node:net';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Settings } from '../settings/settings';
import { codeOf, messageOf, StartupError } from '../startup-error';

/** Starts listening, and returns the origin at which a browser on this machine finds the app. */
export async function listen(app: NestExpressApplication, settings: Settings): Promise<string> {
  const { host, port } = settings;
  await app.init();
  try {
    await app.listen(port, host);
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop the other program, or set PORT.`
        : `Cannot listen on ${host}:${port}: ${messageOf(error)}. Check HOST and PORT.`,
    );
  }
  const bound = app.getHttpServer().address() as AddressInfo;
  return `http://${browsableHost(host)}:${bound.port}`;
}

function browsableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}
