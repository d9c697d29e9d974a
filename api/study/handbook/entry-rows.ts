import { type EntityManager, In } from 'typeorm';
import { type Entry, picturesIn } from '../../../engine/study';
import { checkCount } from '../../../formats/format-error';
import { type EntryPatch, patchEntry } from '../../../formats/study/handbook-file';
import { MAX_ENTRIES } from '../../../formats/study/limits';
import type { Gathered } from '../../../formats/study/patches';
import type { CourseRow } from '../courses/course.entity';
import { TopicFinder } from '../courses/topics';
import { countChanges, patchAll, PREVIEWED } from '../patch-all';
import { missingIn } from '../pictures/picture-rows';
import { EntryRow } from './entry.entity';
import type { HandbookOutcome } from './handbook.dto';

export function readEntries(manager: EntityManager, course: string): Promise<EntryRow[]> {
  return manager.find(EntryRow, { where: { course }, order: { id: 'ASC' } });
}

/** With no `id` it is a new one. Gives the id. */
export async function storeEntry(
  manager: EntityManager,
  course: string,
  entry: Entry,
  id?: number,
): Promise<number> {
  const fields = { course, code: entry.id, kind: entry.kind, body: entry as object };
  if (id === undefined)
    return (await manager.insert(EntryRow, fields)).identifiers[0]!.id as number;
  await manager.update(EntryRow, id, fields);
  return id;
}

/** With `replace`, the kinds that the file has are left with its entries alone, in its order. */
export async function importEntries(
  manager: EntityManager,
  course: CourseRow,
  file: Gathered<EntryPatch>,
  { replace = false, dryRun = false } = {},
): Promise<HandbookOutcome> {
  const { accepted, ...leftOut } = file;
  const rows = await readEntries(manager, course.id);
  const topics = new TopicFinder(course.settings.topics);
  const changes = patchAll(accepted, rows, (patch, stored: Entry | undefined) =>
    patchEntry(
      patch.id,
      { ...patch, topic: topics.find(patch.topic) },
      replace ? undefined : stored,
    ),
  );
  const [kinds, ids] = [accepted.map(({ kind }) => kind), new Set(accepted.map(({ id }) => id))];
  const removed = rows.filter(
    ({ kind, code }) => replace && kinds.includes(kind) && !ids.has(code),
  );
  const counts = { ...countChanges(changes), removed: removed.length };
  const size = rows.length + counts.added - counts.removed;
  checkCount(size, MAX_ENTRIES, "entries, with the course's own");

  if (!dryRun) {
    const gone = replace ? [...removed, ...changes.flatMap(({ stored }) => stored ?? [])] : [];
    await manager.delete(EntryRow, { id: In(gone.map(({ id }) => id)) });
    for (const { stored, body, isSame } of changes) {
      if (replace || !isSame)
        await storeEntry(manager, course.id, body, replace ? undefined : stored?.id);
    }
    await topics.store(manager, course);
  }
  const entries = changes.map(({ body }) => body);
  const names = new Set(entries.flatMap(picturesIn));
  const missingPictures = [...names].filter(await missingIn(manager, course.id));
  return { ...counts, ...leftOut, missingPictures, preview: entries.slice(0, PREVIEWED) };
}
