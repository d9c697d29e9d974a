import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Course } from '../../../engine/study';
import type { Schemas } from '../../client/api';

// Copies of what the server publishes, for studying offline. They are nobody's own, and can always
// be fetched again.

export type Summary = Schemas['CourseSummary'];

interface Schema extends DBSchema {
  list: { key: 'all'; value: readonly Summary[] };
  /** As it came: a blob is stored, and found to be out of date, without being read. */
  courses: { key: string; value: { readonly revision: string; readonly json: Blob } };
}

const PICTURES = 'cybertyper.pictures.';

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function keptList(): Promise<readonly Summary[] | undefined> {
  return attempt((database) => database.get('list', 'all'));
}

/** With a `revision`, only if it is that one. */
export function keptCourse(id: string, revision?: string): Promise<Course | undefined> {
  return attempt(async (database) => {
    const kept = await database.get('courses', id);
    if (!kept || (revision !== undefined && kept.revision !== revision)) return undefined;
    return readCourse(kept.json);
  });
}

export async function readCourse(json: Blob): Promise<Course> {
  return JSON.parse(await json.text()) as Course;
}

/** Courses that are not in it are dropped. */
export async function keepList(list: readonly Summary[]): Promise<void> {
  await attempt(async (database) => {
    await database.put('list', list, 'all');
    for (const id of await database.getAllKeys('courses')) {
      if (list.some((course) => course.id === id)) continue;
      await database.delete('courses', id);
      if ('caches' in window) await caches.delete(PICTURES + id);
    }
  });
}

export async function keepCourse({ id, revision }: Course, json: Blob): Promise<void> {
  await attempt((database) => database.put('courses', { revision, json }, id));
}

export function pictureAddress(digest: string): string {
  return `/module_c/api/pictures/${encodeURIComponent(digest)}`;
}

/** One at a time, where the service worker finds them. Plain HTTP has no such cache. */
export async function keepPictures({ id, pictures }: Course): Promise<void> {
  if (!('caches' in window)) return;
  const cache = await caches.open(PICTURES + id);
  const wanted = new Set(pictures.map(({ digest }) => location.origin + pictureAddress(digest)));
  for (const request of await cache.keys()) {
    if (!wanted.delete(request.url)) await cache.delete(request);
  }
  for (const address of wanted) await cache.add(address);
}

/** Where storage is blocked or full, Study needs the server, and loses nothing. */
async function attempt<T>(
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  try {
    opening ??= openDB<Schema>('cybertyper.courses', 1, {
      upgrade(database): void {
        database.createObjectStore('list');
        database.createObjectStore('courses');
      },
      blocking: (_current, _wanted, event): void => (event.target as IDBDatabase).close(),
    });
    return await work(await opening);
  } catch {
    opening = undefined;
    return undefined;
  }
}
