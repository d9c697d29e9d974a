import { HttpStatus } from '@nestjs/common';
import { type EntityManager, IsNull } from 'typeorm';
import { characters } from '../../../engine/core/text';
import { type Change, checkPreview, previewOf } from '../../imports/changes';
import { recordImport } from '../../imports/import-records';
import { packChanges } from '../../imports/packed-changes';
import { ApiError } from '../../platform/http/api-error';
import { defineJob, type JobContext } from '../../platform/workers/job';
import { checkPicture } from '../check-picture';
import { editCourse } from '../tables/course-rows';
import { digestOf, storePicture } from '../tables/picture-rows';
import { Picture } from '../tables/picture.entity';
import { describePicture } from './picture.dto';
import type { PictureQuery, UploadResponse } from './picture.dto';
import type { PictureItem } from './undo-pictures.job';

/** What is left of a name that is taken, before its new ending. */
const KEPT_NAME_CHARACTERS = 100;

interface UploadPlan {
  readonly name: string;
  /** The stored picture that has this name. */
  readonly namesake: Picture | null;
  /** It is empty if that very picture is stored already. */
  readonly changes: readonly Change<PictureItem>[];
}

interface Upload {
  readonly course: string;
  readonly query: PictureQuery;
  readonly body: Uint8Array;
  readonly now: Date;
}

export const UPLOAD_PICTURE = defineJob(__filename, 'short', uploadPicture);

async function uploadPicture(
  { course, query, body, now }: Upload,
  { database }: JobContext,
): Promise<UploadResponse> {
  const bytes = Buffer.from(body);
  const file = { type: checkPicture(bytes), digest: digestOf(bytes), bytes: bytes.length };
  const dataSource = await database();
  if (query.dryRun) {
    const { name, changes } = await planUpload(dataSource.manager, course, query, file.digest);
    return { ...file, name, ...previewOf(changes), isStored: changes.length === 0 };
  }
  return editCourse(dataSource, course, async (manager) => {
    const { name, namesake, changes } = await planUpload(manager, course, query, file.digest);
    checkPreview(changes, query.preview);
    const isStored = changes.length === 0;
    if (namesake && !isStored && !query.replace) throw pictureExists(name);
    const picture = isStored ? namesake! : await storePicture(manager, course, name, bytes, now);
    const record = { kind: 'pictures', scope: course, now, appendTo: query.appendTo };
    const importId = await recordImport(manager, record, packChanges(changes));
    return Object.assign(describePicture(picture), { importId });
  });
}

async function planUpload(
  manager: EntityManager,
  course: string,
  { name: wanted, replace }: Pick<PictureQuery, 'name' | 'replace'>,
  digest: string,
): Promise<UploadPlan> {
  const start = characters(wanted).slice(0, KEPT_NAME_CHARACTERS).join('');
  const ownName = `${start}-${digest.slice(0, 8)}`;
  for (let count = 0; ; count++) {
    const name = [wanted, ownName][count] ?? `${ownName}-${count}`;
    const namesake = await manager.findOneBy(Picture, { course, name, retiredAt: IsNull() });
    if (namesake?.digest === digest) return { name, namesake, changes: [] };
    if (namesake && replace === false) continue;
    const before = namesake ? { name, digest: namesake.digest } : undefined;
    return { name, namesake, changes: [{ key: name, before, after: { name, digest } }] };
  }
}

function pictureExists(name: string): ApiError {
  const message =
    `Another picture has the name ${JSON.stringify(name)}, so nothing is changed. ` +
    'Set replace=true to replace it, or replace=false to keep both.';
  return new ApiError(HttpStatus.CONFLICT, 'picture_exists', message, 'name');
}
