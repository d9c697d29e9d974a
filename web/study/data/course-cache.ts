import type { DBSchema } from 'idb';
import type { Course } from '../../../engine/study';
import type { Schemas } from '../../client/api';
import { CacheDatabase } from '../../client/cache-database';

// This cache holds copies of the published courses, for studying offline. The copies belong to no
// player, and can always be fetched again.

export type CourseSummary = Schemas['CourseSummary'];

interface Schema extends DBSchema {
  list: { key: 'all'; value: readonly CourseSummary[] };
  /** A blob is stored and read much faster than the objects in it. */
  courses: { key: string; value: { readonly json: Blob } };
}

const PICTURE_CACHE_PREFIX = 'cybertyper.pictures.';

const COURSES = new CacheDatabase<Schema>('cybertyper.courses', ['list', 'courses']);

export function cachedList(): Promise<readonly CourseSummary[] | undefined> {
  return COURSES.use((database) => database.get('list', 'all'));
}

export function cachedCourse(id: string): Promise<Course | undefined> {
  return COURSES.use(async (database) => {
    const cached = await database.get('courses', id);
    return cached && readCourse(cached.json);
  });
}

export async function readCourse(json: Blob): Promise<Course> {
  return JSON.parse(await json.text()) as Course;
}

/** Caches the list of courses, and deletes the cached courses that are not in it. */
export async function cacheList(list: readonly CourseSummary[]): Promise<void> {
  await COURSES.use(async (database) => {
    await database.put('list', list, 'all');
    for (const id of await database.getAllKeys('courses')) {
      if (list.some((course) => course.id === id)) continue;
      await database.delete('courses', id);
      if ('caches' in window) await caches.delete(PICTURE_CACHE_PREFIX + id);
    }
  });
}

export async function cacheCourse({ id }: Course, json: Blob): Promise<void> {
  await COURSES.use((database) => database.put('courses', { json }, id));
}

export function pictureAddress(digest: string): string {
  return `/module_c/api/pictures/${encodeURIComponent(digest)}`;
}

/**
 * Downloads a course's pictures one at a time, into the cache that the service worker reads. Over
 * plain HTTP the browser has no such cache.
 */
export async function cachePictures({ id, pictures }: Course): Promise<void> {
  if (!('caches' in window)) return;
  const cache = await caches.open(PICTURE_CACHE_PREFIX + id);
  const wanted = new Set(pictures.map(({ digest }) => location.origin + pictureAddress(digest)));
  for (const request of await cache.keys()) {
    if (!wanted.delete(request.url)) await cache.delete(request);
  }
  for (const address of wanted) await cache.add(address);
}
