import { Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { LoggerModule } from 'nestjs-pino';
import { Clock } from './clock';
import { TableChanges } from './database/table-changes';
import { HealthController } from './health/health.controller';
import { HealthService } from './health/health.service';
import { AccessGuard } from './http/access';
import { DeadlineInterceptor } from './http/deadline';
import { ErrorFilter } from './http/error.filter';
import { RequestPipe } from './http/request.pipe';
import { loggerParams } from './logging';
import { readSettings } from './settings/read-settings';
import { Settings } from './settings/settings';

/** What every feature module can rely on without importing it. */
@Global()
@Module({
  imports: [LoggerModule.forRootAsync({ inject: [Settings, Clock], useFactory: loggerParams })],
  controllers: [HealthController],
  providers: [
    { provide: Settings, useFactory: (): Settings => readSettings() },
    Clock,
    TableChanges,
    HealthService,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_INTERCEPTOR, useClass: DeadlineInterceptor },
    { provide: APP_PIPE, useClass: RequestPipe },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
  exports: [Settings, Clock, TableChanges],
})
export class PlatformModule {}
