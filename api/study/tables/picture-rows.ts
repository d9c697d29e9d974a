import { createHash } from 'node:crypto';
import { type EntityManager, In, IsNull } from 'typeorm';
import { pictureKey } from '../../../engine/study';
import { checkPicture } from '../check-picture';
import { slicesOf } from '../slices';
import { Picture } from './picture.entity';

const NAMES_PER_QUERY = 1000;

export function livePictures(manager: EntityManager, course: string): Promise<Picture[]> {
  return manager.findBy(Picture, { course, retiredAt: IsNull() });
}

/** Gives those of the names that no picture of the course has, each once. */
export async function findMissing(
  manager: EntityManager,
  course: string,
  names: readonly string[],
): Promise<string[]> {
  const distinct = [...new Set(names)];
  const stored = new Set<string>();
  for await (const slice of slicesOf(distinct, NAMES_PER_QUERY)) {
    const where = { course, name: In(slice.map(pictureKey)), retiredAt: IsNull() };
    for (const { name } of await manager.findBy(Picture, where)) stored.add(name);
  }
  return distinct.filter((name) => !stored.has(pictureKey(name)));
}

export function digestOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** In the place of any of that name. */
export async function storePicture(
  manager: EntityManager,
  course: string,
  fileName: string,
  bytes: Buffer,
  now: Date,
): Promise<Picture> {
  const picture = manager.create(Picture, {
    course,
    name: pictureKey(fileName),
    type: checkPicture(bytes),
    bytes: bytes.length,
    digest: digestOf(bytes),
    retiredAt: null,
    data: bytes.toString('base64'),
  });
  const namesake = { course, name: picture.name, retiredAt: IsNull() };
  await manager.update(Picture, namesake, { retiredAt: now });
  await manager.insert(Picture, picture);
  return picture;
}
