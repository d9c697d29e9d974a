import { Injectable, type LoggerService } from '@nestjs/common';
import { destination, type Level, type Logger, pino } from 'pino';
import { Clock } from './clock';
import { Settings } from './settings/settings';
import { codeOf } from './startup-error';

/** One JSON object a line on standard error. Modules reach it through Nest's own `Logger`. */
@Injectable()
export class Log implements LoggerService {
  readonly lines: Logger;

  constructor(settings: Settings, clock: Clock) {
    this.lines = pino(
      {
        level: settings.logLevel,
        base: null,
        timestamp: (): string => `,"time":"${clock.now().toISOString()}"`,
        formatters: { level: (level: string): object => ({ level }) },
        serializers: { err: describeError },
      },
      destination(2),
    );
  }

  readonly verbose = this.writer('trace');
  readonly debug = this.writer('debug');
  readonly log = this.writer('info');
  readonly warn = this.writer('warn');
  readonly error = this.writer('error');
  readonly fatal = this.writer('fatal');

  /** Nest passes the logger's name last, and before it whatever else its caller gave. */
  private writer(level: Level): LoggerService['log'] {
    return (message: unknown, ...rest: unknown[]): void => {
      const context = rest.pop();
      const parts = [message, ...rest].filter((part) => part !== undefined);
      const err = parts.find((part) => part instanceof Error);
      const [first, ...details] = parts.filter((part) => part !== err);
      const fields = { context, err, details: details.length > 0 ? details : undefined };
      this.lines[level]({ ...fields, msg: first ?? err?.message });
    };
  }
}

/** No more than this: a failed query carries its parameters, which hold user data. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { type: name, message, code: codeOf(error), stack };
}
