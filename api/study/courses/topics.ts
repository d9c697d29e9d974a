import type { EntityManager } from 'typeorm';
import { searchKey, type Topic } from '../../../engine/study';
import { checkCount } from '../../../formats/format-error';
import { MAX_TOPICS } from '../../../formats/study/limits';
import type { CourseRow } from './course.entity';
import { storeSettings } from './courses';

/** A file names a topic by its id or its title, in any language and script. Any other is new. */
export class TopicFinder {
  readonly added: Topic[] = [];
  private readonly ids: Set<string>;
  private readonly idsByKey: Map<string, string>;

  constructor(private readonly known: readonly Topic[]) {
    this.ids = new Set(known.map(({ id }) => id));
    this.idsByKey = new Map([
      ...known.flatMap(({ id, names }) =>
        names.map(({ title }) => [searchKey(title), id] as const),
      ),
      ...known.map(({ id }) => [searchKey(id), id] as const),
    ]);
  }

  find(name: string | undefined): string | undefined {
    if (!name || this.ids.has(name)) return name;
    if (!this.idsByKey.has(searchKey(name))) {
      this.idsByKey.set(searchKey(name), name);
      this.added.push({ id: name, names: [{ lang: '', title: name }] });
      checkCount(
        this.known.length + this.added.length,
        MAX_TOPICS,
        "topics, with the course's own",
      );
    }
    return this.idsByKey.get(searchKey(name));
  }

  /** Gives the course the new ones. */
  async store(manager: EntityManager, { id, settings }: CourseRow): Promise<void> {
    if (this.added.length === 0) return;
    await storeSettings(manager, id, { ...settings, topics: [...this.known, ...this.added] });
  }
}
