import { randomBytes } from 'node:crypto';
import { HttpStatus, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type EntryPatch, patchEntry, readHandbook } from '../../../formats/study/handbook-file';
import { MAX_ENTRIES } from '../../../formats/study/limits';
import { ApiError, notFound, refuseFile } from '../../platform/http/api-error';
import { Courses, idTaken } from '../courses/courses';
import { importEntries, readEntries, storeEntry } from './entry-rows';
import { EntryRow } from './entry.entity';
import type { HandbookFileQuery, HandbookOutcome, ManagedEntry } from './handbook.dto';

@Injectable()
export class HandbookService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
  ) {}

  async list(course: string): Promise<ManagedEntry[]> {
    await this.courses.find(course);
    const rows = await readEntries(this.dataSource.manager, course);
    return rows.map(({ id, body }) => ({ serial: id, ...body }));
  }

  add(course: string, patch: EntryPatch): Promise<ManagedEntry> {
    const { id = '' } = patch;
    const entry = patchEntry(id || `${patch.kind}-${randomBytes(4).toString('hex')}`, patch);
    return this.courses.edit(course, async (manager) => {
      if (await manager.existsBy(EntryRow, { course, code: entry.id }))
        throw idTaken('entry', 'id');
      if ((await manager.countBy(EntryRow, { course })) >= MAX_ENTRIES) {
        const message = `The handbook has ${MAX_ENTRIES} entries already.`;
        throw new ApiError(HttpStatus.CONFLICT, 'no_room', message);
      }
      return { serial: await storeEntry(manager, course, entry), ...entry };
    });
  }

  /** Its id stays, since questions and players' ticks point to it. */
  replace(course: string, serial: number, patch: EntryPatch): Promise<ManagedEntry> {
    return this.courses.edit(course, async (manager) => {
      const entry = patchEntry((await find(manager, course, serial)).code, patch);
      return { serial: await storeEntry(manager, course, entry, serial), ...entry };
    });
  }

  /** Gives its id. */
  delete(course: string, serial: number): Promise<string> {
    return this.courses.edit(course, async (manager) => {
      const { code } = await find(manager, course, serial);
      await manager.delete(EntryRow, serial);
      return code;
    });
  }

  async import(id: string, bytes: Uint8Array, query: HandbookFileQuery): Promise<HandbookOutcome> {
    const course = await this.courses.find(id);
    const file = await readHandbook(bytes, query.encoding).catch(refuseFile);
    const importing = query.dryRun
      ? importEntries(this.dataSource.manager, course, file, query)
      : this.courses.edit(id, (manager, locked) => importEntries(manager, locked, file, query));
    return importing.catch(refuseFile);
  }
}

async function find(manager: EntityManager, course: string, id: number): Promise<EntryRow> {
  const row = await manager.findOneBy(EntryRow, { course, id });
  if (!row) throw notFound('entry');
  return row;
}
