import { Injectable } from '@nestjs/common';
import { firstValueFrom, from, of, timeout } from 'rxjs';
import { DataSource } from 'typeorm';
import { databaseUnavailable, diskFull } from '../http/api-error';
import { Settings } from '../settings/settings';
import { DiskState } from '../storage/disk-state';
import type { HealthResponse } from './health.response';

const ANSWER_WITHIN_MS = 2000;

@Injectable()
export class HealthService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
    private readonly disk: DiskState,
  ) {}

  async check(): Promise<HealthResponse> {
    try {
      await firstValueFrom(from(this.dataSource.query('SELECT 1')).pipe(timeout(ANSWER_WITHIN_MS)));
    } catch {
      throw databaseUnavailable();
    }
    // On a full disk MySQL may wait for room rather than fail.
    const isFull = from(this.disk.isFull()).pipe(
      timeout({ first: ANSWER_WITHIN_MS, with: () => of(true) }),
    );
    if (await firstValueFrom(isFull)) throw diskFull();
    return { status: 'ok', database: this.settings.database.type };
  }
}
