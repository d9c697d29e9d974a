export type Way = 'ticket' | 'topic' | 'weak' | 'mistakes' | 'favourites' | 'marathon' | 'review';

/** Each is a path for `Link`. */
export function pageOf(course: string, page = '', query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return ['study', course, page].filter(Boolean).join('/') + (search && `?${search}`);
}

/** `which` is a ticket's number or a topic's id. */
export function testOf(course: string, way: Way, which?: string | number): string {
  return pageOf(course, `test/${way}`, which === undefined ? {} : { which: String(which) });
}

export function sectionOf(course: string, section: string): string {
  return pageOf(course, 'handbook', { section });
}
