import { createHash } from 'node:crypto';
import { hashOf } from '../../../engine/core/text';
import type { Course, CoursePart } from '../../../engine/study';

const MEAN_PART_SIZE = 100;
const DIGEST_CHARACTERS = 20;

/** Gives a course's parts, each with its JSON. */
export function divideCourse(course: Course): (CoursePart & { readonly json: string })[] {
  return (['questions', 'handbook'] as const).flatMap((field) =>
    divide(course[field]).map((items) => {
      const json = JSON.stringify(items);
      const digest = createHash('sha256').update(json).digest('hex').slice(0, DIGEST_CHARACTERS);
      return { field, size: items.length, digest, json };
    }),
  );
}

/** An item's own id decides whether a part ends with it, so adding or removing one changes no other part. */
function divide(items: readonly { readonly id: string }[]): unknown[][] {
  const parts: unknown[][] = [[]];
  for (const item of items) {
    parts.at(-1)!.push(item);
    if (hashOf(item.id) % MEAN_PART_SIZE === 0) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}
