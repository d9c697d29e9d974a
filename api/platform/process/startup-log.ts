import type { LoggerService } from '@nestjs/common';

/** These loggers of Nest announce every module and route, so their lines get the debug level. */
const VERBOSE_NEST_LOGGERS =
  /^(NestFactory|InstanceLoader|RoutesResolver|RouterExplorer|WebSocketsController|NestApplication)$/;

type Level = 'debug' | 'log' | 'warn' | 'error';

/** Holds back what is logged while the server starts, so that a failure stays a single line. */
export class StartupLog implements LoggerService {
  private readonly held: { level: Level; message: unknown; details: unknown[] }[] = [];

  log(message: unknown, ...details: unknown[]): void {
    const level = VERBOSE_NEST_LOGGERS.test(String(details.at(-1))) ? 'debug' : 'log';
    this.held.push({ level, message, details });
  }

  warn(message: unknown, ...details: unknown[]): void {
    this.held.push({ level: 'warn', message, details });
  }

  error(message: unknown, ...details: unknown[]): void {
    this.held.push({ level: 'error', message, details });
  }

  flushTo(logger: LoggerService): void {
    for (const { level, message, details } of this.held.splice(0)) {
      logger[level]?.(message, ...details);
    }
  }
}
