import type { LoggerService } from '@nestjs/common';

/** Nest announces every module and route; that is for debugging. */
const NEST_CHATTER = /^(NestFactory|InstanceLoader|RoutesResolver|RouterExplorer|NestApplication)$/;

type Level = 'debug' | 'log' | 'warn' | 'error';

/** Holds back what is logged while the server starts, so that a failure stays a single line. */
export class StartupLog implements LoggerService {
  private readonly held: { level: Level; message: unknown; details: unknown[] }[] = [];

  log(message: unknown, ...details: unknown[]): void {
    const level = NEST_CHATTER.test(String(details.at(-1))) ? 'debug' : 'log';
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
