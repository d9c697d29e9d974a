import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DataSource, LessThan, MoreThan } from 'typeorm';
import { HOUR_MS } from '../../engine/core/time';
import { CleanupService } from '../platform/cleanup.service';
import { Clock, fromNow } from '../platform/clock';
import { notFound } from '../platform/http/api-error';
import { ImportPart } from './import-part.entity';
import { ImportRecord } from './import-record.entity';
import { oldestUndoable } from './import-records';
import type { ImportRecordResponse, ImportsQuery, UndoQuery, UndoResponse } from './import.dto';

/** `jobId` is for `Workers.run`, so that the page can follow the undo. */
export type Undoer = (
  record: ImportRecord,
  options: UndoQuery,
  jobId: string | undefined,
) => Promise<UndoResponse>;

/** The imports that can be undone. It knows no kind of import: each module registers its own. */
@Injectable()
export class Imports {
  private readonly undoers = new Map<string, Undoer>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    cleanup: CleanupService,
  ) {
    cleanup.add('Purging the records of old imports', () => this.purge());
  }

  /** Call it from a constructor. */
  register(kind: string, undoer: Undoer): void {
    this.undoers.set(kind, undoer);
  }

  /** The newest comes first. */
  async list({ kind, scope }: ImportsQuery): Promise<ImportRecordResponse[]> {
    const records = await this.dataSource.manager.find(ImportRecord, {
      where: { kind, scope, importedAt: MoreThan(oldestUndoable(this.clock.now())) },
      order: { id: 'DESC' },
    });
    return records.map(({ id, importedAt, added, updated, removed }) => ({
      id,
      importedAt: importedAt.toISOString(),
      added,
      updated,
      removed,
    }));
  }

  async find(id: number): Promise<ImportRecord> {
    const importedAt = MoreThan(oldestUndoable(this.clock.now()));
    const record = await this.dataSource.manager.findOneBy(ImportRecord, { id, importedAt });
    if (!record) throw notFound('import');
    return record;
  }

  undo(record: ImportRecord, options: UndoQuery, jobId?: string): Promise<UndoResponse> {
    const undoer = this.undoers.get(record.kind);
    if (!undoer) throw notFound('import');
    return undoer(record, options, jobId);
  }

  /** It waits an hour more for an undo that is under way, and deletes a part at a time. */
  private async purge(): Promise<void> {
    const { manager } = this.dataSource;
    const importedAt = LessThan(oldestUndoable(fromNow(this.clock, -HOUR_MS)));
    for (const { id: recordId } of await manager.findBy(ImportRecord, { importedAt })) {
      const parts = await manager.find(ImportPart, { where: { recordId }, select: { id: true } });
      for (const { id } of parts) {
        await manager.delete(ImportPart, id);
        await setImmediate();
      }
      await manager.delete(ImportRecord, recordId);
    }
  }
}
