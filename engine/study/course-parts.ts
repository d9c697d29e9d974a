import type { Course, CoursePart } from './course';

// A course's long lists are divided into parts, each named by a digest of its content. A page that
// holds an older revision fetches the new outline, and then only the parts that it lacks.

type PartedField = CoursePart['field'];

export type CourseOutline = Omit<Course, PartedField> & { readonly parts: readonly CoursePart[] };

/** Gives the items of each of a course's parts, under its digest. */
export function splitCourse(course: Course): Map<string, readonly unknown[]> {
  const ends = { questions: 0, handbook: 0 };
  return new Map(
    (course.parts ?? []).map(({ field, size, digest }) => [
      digest,
      course[field].slice(ends[field], (ends[field] += size)),
    ]),
  );
}

export function joinCourse(
  outline: CourseOutline,
  items: ReadonlyMap<string, readonly unknown[]>,
): Course {
  const listOf = (wanted: PartedField): unknown[] =>
    outline.parts.flatMap(({ field, digest }) => (field === wanted ? items.get(digest)! : []));
  return { ...outline, questions: listOf('questions'), handbook: listOf('handbook') } as Course;
}
