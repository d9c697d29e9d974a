import { Injectable } from '@nestjs/common';
import { firstValueFrom, from, timeout } from 'rxjs';
import { DataSource } from 'typeorm';
import { databaseUnavailable } from '../http/api-error';
import { Settings } from '../settings/settings';
import type { HealthResponse } from './health.response';

const ANSWER_WITHIN_MS = 2000;

@Injectable()
export class HealthService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
  ) {}

  async check(): Promise<HealthResponse> {
    try {
      await firstValueFrom(from(this.dataSource.query('SELECT 1')).pipe(timeout(ANSWER_WITHIN_MS)));
    } catch {
      throw databaseUnavailable();
    }
    return { status: 'ok', database: this.settings.database.type };
  }
}
