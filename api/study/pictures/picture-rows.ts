import { createHash } from 'node:crypto';
import { type EntityManager, IsNull } from 'typeorm';
import { pictureKey } from '../../../engine/study';
import { checkPicture } from './check-picture';
import { Picture } from './picture.entity';

export function livePictures(manager: EntityManager, course: string): Promise<Picture[]> {
  return manager.findBy(Picture, { course, retiredAt: IsNull() });
}

/** Tells whether a name is that of no picture of the course. */
export async function missingIn(
  manager: EntityManager,
  course: string,
): Promise<(name: string) => boolean> {
  const keys = new Set((await livePictures(manager, course)).map(({ name }) => name));
  return (name): boolean => !keys.has(pictureKey(name));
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
    ...{ course, name: pictureKey(fileName), type: checkPicture(bytes), bytes: bytes.length },
    ...{ digest: digestOf(bytes), retiredAt: null },
    data: bytes.toString('base64'),
  });
  const namesake = { course, name: picture.name, retiredAt: IsNull() };
  await manager.update(Picture, namesake, { retiredAt: now });
  await manager.insert(Picture, picture);
  return picture;
}
