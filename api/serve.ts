import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module';
import { describeStart } from './describe-start';
import { configureHttp } from './platform/http/configure-http';
import { HttpAdapter } from './platform/http/http-adapter';
import { Log } from './platform/log';
import { limitHeapGrowth } from './platform/process/heap-growth';
import { checkPortIsFree, listen } from './platform/process/listen';
import { closeOnSignals } from './platform/process/shutdown';
import { StartupLog } from './platform/process/startup-log';
import { isLoopback, readSettings } from './platform/settings/read-settings';
import { reportFailure } from './platform/startup-error';

export interface ServeOptions {
  /** Listens on the local network, and prints the address for pupils. */
  readonly classroom?: boolean;
}

/**
 * Runs the server until a signal stops it. A failure to start prints one line and exits with code
 * 1.
 */
export async function serve(
  module: Type = AppModule,
  { classroom = false }: ServeOptions = {},
): Promise<void> {
  limitHeapGrowth();
  const startupLog = new StartupLog();
  let app: NestExpressApplication | undefined;
  try {
    if (classroom && isLoopback(readSettings().host)) process.env.HOST = '0.0.0.0';
    const settings = readSettings();
    await checkPortIsFree(settings);
    app = await NestFactory.create<NestExpressApplication>(module, new HttpAdapter(), {
      logger: startupLog,
      abortOnError: false,
      bodyParser: false,
    });
    const origin = await listen(configureHttp(app), settings);
    closeOnSignals(app);

    const logger = app.get(Log);
    app.useLogger(logger);
    startupLog.flushTo(logger);
    process.stdout.write(await describeStart(app, origin, classroom));
  } catch (error) {
    reportFailure(error);
    await app?.close();
  }
}
