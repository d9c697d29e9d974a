import { type Course, Deck } from '../../../engine/study';
import { client, PATIENTLY, unwrap } from '../../client/api';
import { Failure } from '../../client/failure';
import {
  keepCourse,
  keepList,
  keepPictures,
  keptCourse,
  keptList,
  type Summary,
} from './kept-courses';

/** With a copy at hand, a slow server is not waited for any longer. */
const LIST_PATIENCE_MS = 2000;
const COURSE_PATIENCE_MS = 8000;

const decks = new Map<string, Deck>();

export async function listCourses(): Promise<readonly Summary[]> {
  const fetching = unwrap(client.GET('/module_c/api/courses')).then(async (list) => {
    await keepList(list);
    return list;
  });
  return orKept(fetching, keptList(), LIST_PATIENCE_MS);
}

/** As it is published now, or else as this browser last saw it. The same object while it is unchanged. */
export async function openDeck(id: string, listing = listCourses()): Promise<Deck> {
  const [list, kept] = await Promise.all([listing, decks.get(id)?.course ?? keptCourse(id)]);
  const revision = list.find((summary) => summary.id === id)?.revision;
  if (revision === undefined) throw new Failure('no_course');
  const course =
    kept?.revision === revision
      ? kept
      : await orKept(fetchCourse(id), Promise.resolve(kept), COURSE_PATIENCE_MS);
  if (decks.get(id)?.course.revision !== course.revision) {
    decks.set(id, new Deck(course));
    // What is not fetched now is tried at the next visit.
    keepPictures(course).catch(() => undefined);
  }
  return decks.get(id)!;
}

async function fetchCourse(courseId: string): Promise<Course> {
  const params = { path: { courseId } };
  const course = await unwrap(
    client.GET('/module_c/api/courses/{courseId}', { params, ...PATIENTLY }),
  );
  void keepCourse(course);
  return course;
}

async function orKept<T>(
  fetching: Promise<T>,
  keeping: Promise<T | undefined>,
  ms: number,
): Promise<T> {
  const fetched = fetching.catch(() => undefined);
  const kept = await keeping;
  if (kept === undefined) return fetching;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, ms));
  return (await Promise.race([fetched, late])) ?? kept;
}
