import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThan, Not } from 'typeorm';
import { characters } from '../../../engine/core/text';
import { DAY_MS } from '../../../engine/core/time';
import { Chores, deleteGently } from '../../platform/chores';
import { Clock, fromNow } from '../../platform/clock';
import { notFound } from '../../platform/http/api-error';
import { holdsSearch, type Page, type SearchQuery, takePage } from '../../platform/http/paging';
import { Courses } from '../courses/courses';
import { digestOf, storePicture } from './picture-rows';
import type { PictureQuery, PictureResponse } from './picture.dto';
import { Picture } from './picture.entity';

const RETIRED_DAYS = 7;

@Injectable()
export class PicturesService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly courses: Courses,
    private readonly clock: Clock,
    chores: Chores,
  ) {
    chores.add('Purging replaced pictures', () =>
      deleteGently(dataSource.getRepository(Picture), {
        retiredAt: LessThan(fromNow(clock, -RETIRED_DAYS * DAY_MS)),
      }),
    );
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

  store(course: string, { name, replace }: PictureQuery, bytes: Buffer): Promise<PictureResponse> {
    return this.courses.edit(course, async (manager) => {
      const digest = digestOf(bytes);
      const other = { course, name, digest: Not(digest), retiredAt: IsNull() };
      const isTaken = !replace && (await manager.existsBy(Picture, other));
      const free = isTaken
        ? `${characters(name).slice(0, 100).join('')}-${digest.slice(0, 8)}`
        : name;
      return toResponse(await storePicture(manager, course, free, bytes, this.clock.now()));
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
}

function toResponse({ id, name, digest, type, bytes }: Picture): PictureResponse {
  return { serial: id, name, digest, type, bytes };
}
