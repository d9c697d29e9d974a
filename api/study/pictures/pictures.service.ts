import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, LessThan } from 'typeorm';
import { characters } from '../../../engine/core/text';
import { DAY_MS } from '../../../engine/core/time';
import { type Change, checkPreview, previewOf } from '../../imports/changes';
import { recordImport } from '../../imports/import-records';
import { packChanges } from '../../imports/packed-changes';
import { Chores } from '../../platform/chores';
import { Clock, fromNow } from '../../platform/clock';
import { notFound } from '../../platform/http/api-error';
import { holdsSearch, type Page, type SearchQuery, takePage } from '../../platform/http/paging';
import { UploadSpace } from '../../platform/storage/upload-space';
import { CourseFiles } from '../course-files';
import { Courses } from '../courses/courses';
import { slicesOf } from '../slices';
import { checkPicture } from './check-picture';
import { digestOf, storePicture } from './picture-rows';
import type { PictureQuery, PictureResponse, UploadResponse } from './picture.dto';
import { Picture } from './picture.entity';
import { type PictureItem, UNDO_PICTURES } from './undo-pictures.job';

/** It must be no shorter than the time for which an upload can be undone. */
const RETIRED_DAYS = 7;
/** What is left of a name that is taken, before its new ending. */
const KEPT_NAME_CHARACTERS = 100;

interface UploadPlan {
  readonly name: string;
  /** The stored picture that has this name. */
  readonly namesake: Picture | null;
  /** It is empty if that very picture is stored already. */
  readonly changes: readonly Change<PictureItem>[];
}

@Injectable()
export class PicturesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly clock: Clock,
    private readonly space: UploadSpace,
    files: CourseFiles,
    chores: Chores,
  ) {
    files.registerUndo('pictures', UNDO_PICTURES);
    chores.add('Purging replaced pictures', () => this.purge());
  }

  async read(digest: string): Promise<{ type: string; bytes: Buffer }> {
    const rows = this.dataSource.createQueryBuilder(Picture, 'picture').addSelect('picture.data');
    const picture = await rows.where({ digest }).limit(1).getOne();
    if (!picture) throw notFound('picture');
    return { type: picture.type, bytes: Buffer.from(picture.data, 'base64') };
  }

  /** By name. */
  async list(course: string, query: SearchQuery): Promise<Page<PictureResponse>> {
    const { search, after, limit } = query;
    await this.courses.find(course);
    const rows = this.dataSource.createQueryBuilder(Picture, 'picture').orderBy('picture.name');
    rows.where({ course, retiredAt: IsNull() });
    if (search) rows.andWhere(...holdsSearch(search, 'picture.name'));
    if (after) rows.andWhere('picture.name > :after', { after });
    return takePage(rows, limit, ({ name }) => name, toResponse);
  }

  async store(course: string, query: PictureQuery, bytes: Buffer): Promise<UploadResponse> {
    await this.courses.find(course);
    const file = { type: checkPicture(bytes), digest: digestOf(bytes), bytes: bytes.length };
    if (query.dryRun) {
      const { name, changes } = await planUpload(
        this.dataSource.manager,
        course,
        query,
        file.digest,
      );
      return { ...file, name, ...previewOf(changes), isStored: changes.length === 0 };
    }
    await this.space.check(bytes.length);
    return this.courses.edit(course, async (manager) => {
      const { name, namesake, changes } = await planUpload(manager, course, query, file.digest);
      checkPreview(changes, query.preview);
      const now = this.clock.now();
      const isStored = changes.length === 0;
      const picture = isStored ? namesake! : await storePicture(manager, course, name, bytes, now);
      const record = { kind: 'pictures', scope: course, now, appendTo: query.appendTo };
      const importId = await recordImport(manager, record, packChanges(changes));
      return { ...toResponse(picture), importId };
    });
  }

  /** Gives its name. */
  delete(course: string, id: number): Promise<string> {
    return this.courses.edit(course, async (manager) => {
      const picture = await manager.findOneBy(Picture, { course, id, retiredAt: IsNull() });
      if (!picture) throw notFound('picture');
      await manager.update(Picture, id, { retiredAt: this.clock.now() });
      return picture.name;
    });
  }

  /** A row has up to 3 MB, so they go one at a time. */
  private async purge(): Promise<void> {
    const { manager } = this.dataSource;
    const retiredAt = LessThan(fromNow(this.clock, -RETIRED_DAYS * DAY_MS));
    const due = await manager.find(Picture, { where: { retiredAt }, select: { id: true } });
    for await (const [picture] of slicesOf(due, 1)) {
      await manager.delete(Picture, { id: picture!.id, retiredAt });
    }
  }
}

async function planUpload(
  manager: EntityManager,
  course: string,
  { name, replace }: Pick<PictureQuery, 'name' | 'replace'>,
  digest: string,
): Promise<UploadPlan> {
  const namesake = await manager.findOneBy(Picture, { course, name, retiredAt: IsNull() });
  if (namesake?.digest === digest) return { name, namesake, changes: [] };
  if (namesake && !replace) {
    const start = characters(name).slice(0, KEPT_NAME_CHARACTERS).join('');
    const ownName = `${start}-${digest.slice(0, 8)}`;
    return planUpload(manager, course, { name: ownName, replace: true }, digest);
  }
  const before = namesake ? { name, digest: namesake.digest } : undefined;
  return { name, namesake, changes: [{ key: name, before, after: { name, digest } }] };
}

function toResponse({ id, name, digest, type, bytes }: Picture): PictureResponse {
  return { serial: id, name, digest, type, bytes };
}
