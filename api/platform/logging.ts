import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Params } from 'nestjs-pino';
import { destination, type LevelWithSilent, type SerializedError } from 'pino';
import type { Clock } from './clock';
import { EVERY_API_ROUTE } from './http/paths';
import type { Settings } from './settings/settings';

/** One JSON object a line on standard error. No header or body is logged: they hold user data. */
export function loggerParams(settings: Settings, clock: Clock): Params {
  return {
    forRoutes: [EVERY_API_ROUTE],
    pinoHttp: [
      {
        level: settings.logLevel,
        base: null,
        timestamp: (): string => `,"time":"${clock.now().toISOString()}"`,
        formatters: { level: (level: string): object => ({ level }) },
        customLogLevel: (_request: IncomingMessage, response: ServerResponse): LevelWithSilent =>
          response.statusCode >= 500 ? 'error' : 'info',
        serializers: {
          req: ({ id, method, url }: IncomingMessage): object => ({ id, method, url }),
          // A failed query carries its parameters.
          err: ({ type, message, code, stack }: SerializedError): object => ({
            type,
            message,
            code: code as unknown,
            stack,
          }),
          res: ({ statusCode }: ServerResponse): object => ({ statusCode }),
        },
      },
      destination(2),
    ],
  };
}
