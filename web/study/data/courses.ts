import { signal } from '@preact/signals';
import {
  type Course,
  CourseIndex,
  type CourseOutline,
  joinCourse,
  splitCourse,
} from '../../../engine/study';
import { client, LONG_TIMEOUT, unwrap } from '../../client/api';
import { Failure } from '../../client/failure';
import { fetchedOrCached } from '../../client/fetched-or-cached';
import {
  cacheCourse,
  cachedCourse,
  cachedList,
  cacheList,
  cachePictures,
  type CourseSummary,
  readCourse,
} from './course-cache';

/** If there is a cached copy, the server is waited for only this long. */
const LIST_TIMEOUT_MS = 2000;
const COURSE_TIMEOUT_MS = 8000;
const COURSE = '/module_c/api/courses/{courseId}';
const MAX_PARTS_FETCHED = 20;
const WRITE_DELAY_MS = 200;

/** Maps a course's id to the version of the course that was opened last. */
export const openCourses = signal<ReadonlyMap<string, CourseIndex>>(new Map());

export async function listCourses(): Promise<readonly CourseSummary[]> {
  const fetching = unwrap(client.GET('/module_c/api/courses')).then(async (list) => {
    await cacheList(list);
    return list;
  });
  return fetchedOrCached(fetching, cachedList, LIST_TIMEOUT_MS);
}

/**
 * Opens the published course, or the cached copy if the server cannot be reached. It gives the same
 * object for as long as the course is unchanged.
 */
export async function openCourse(id: string, listing = listCourses()): Promise<CourseIndex> {
  const revision = (await listing).find((summary) => summary.id === id)?.revision;
  if (revision === undefined) throw new Failure('no_course');
  const opened = openCourses.peek().get(id);
  if (opened?.course.revision === revision) return opened;
  const cached = (await cachedCourse(id)) ?? opened?.course;
  const course =
    cached?.revision === revision
      ? cached
      : await fetchedOrCached(
          fetchChanges(cached).then((changed) => changed ?? fetchCourse(id)),
          () => Promise.resolve(opened?.course ?? cached),
          COURSE_TIMEOUT_MS,
        );
  if (openCourses.peek().get(id)?.course.revision !== course.revision) {
    openCourses.value = new Map(openCourses.peek()).set(id, new CourseIndex(course));
    // Pictures that cannot be fetched now are tried again at the next visit.
    cachePictures(course).catch(() => undefined);
  }
  return openCourses.peek().get(id)!;
}

/** Gets the newest version before a test begins. It fails only if the course no longer exists. */
export function refreshCourse(courseIndex: CourseIndex): Promise<CourseIndex> {
  return openCourse(courseIndex.course.id).catch((error: unknown) => {
    if (Failure.from(error).code === 'no_course') throw error;
    return courseIndex;
  });
}

/** Gives undefined if it is better to fetch the whole course, or if that was edited again meanwhile. */
async function fetchChanges(old: Course | undefined): Promise<Course | undefined> {
  if (!old?.parts) return undefined;
  const courseId = old.id;
  try {
    const outline = (await unwrap(
      client.GET(`${COURSE}/outline`, { params: { path: { courseId } }, ...LONG_TIMEOUT }),
    )) as CourseOutline;
    const items = splitCourse(old);
    const missing = outline.parts.filter(({ digest }) => !items.has(digest));
    if (missing.length > MAX_PARTS_FETCHED) return undefined;
    await Promise.all(
      missing.map(async ({ digest }) => {
        const params = { path: { courseId, digest } };
        items.set(digest, await unwrap(client.GET(`${COURSE}/parts/{digest}`, { params })));
      }),
    );
    const course = joinCourse(outline, items);
    // The page is drawn first, because a large course takes a moment to write.
    setTimeout(() => void cacheCourse(course, new Blob([JSON.stringify(course)])), WRITE_DELAY_MS);
    return course;
  } catch (error) {
    if (Failure.from(error).code === 'not_found') return undefined;
    throw error;
  }
}

async function fetchCourse(courseId: string): Promise<Course> {
  const params = { path: { courseId } };
  const json = await unwrap(client.GET(COURSE, { params, parseAs: 'blob', ...LONG_TIMEOUT }));
  // A captive portal may answer with anything, so the response is checked.
  const course = await readCourse(json).catch(() => undefined);
  if (course?.id !== courseId) throw new Failure('unreachable');
  void cacheCourse(course, json);
  return course;
}
