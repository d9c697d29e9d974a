import { readVocabulary } from '../../api/vocabulary/read-vocabulary';
import { ADMIN_CREDENTIALS } from '../launch';
import type { Client } from '../service/client';

export interface Card {
  readonly id: string;
  readonly passphrase: string;
}

export interface BenchClass {
  readonly id: number;
  readonly path: string;
  readonly cards: readonly Card[];
}

export const TEACHER = { name: 'Teacher', password: 'a long password' };

/** Adds a teacher to a server that has `ADMIN_ENV`, and signs her in. */
export async function addTeacher(guest: Client, teacher = TEACHER): Promise<Client> {
  await (await guest.signIn('admin/session', ADMIN_CREDENTIALS)).post('admin/teachers', teacher);
  return guest.signIn('session', teacher);
}

export async function addClass(
  teacher: Client,
  names: readonly string[],
  name = '7A',
): Promise<BenchClass> {
  const { id } = (
    await teacher.post<{ id: number }>('classes', { name, timeZone: 'Asia/Tashkent' })
  ).body;
  const path = `classes/${id}`;
  return { id, path, cards: (await teacher.post<Card[]>(`${path}/pupils`, { names })).body };
}

export function pupilNames(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);
}

/** Gives the source and the words of each unit of the dictionary. */
export async function listUnits(): Promise<{ source: string; words: string[] }[]> {
  return (await readVocabulary()).packs.flatMap((pack) =>
    pack.units.map(({ id, words }) => ({
      source: `unit-${pack.id}.${id}`,
      words: words.map(({ word }) => word),
    })),
  );
}

export function timeIn(ms: number): string {
  return new Date(Date.now() + ms).toISOString();
}
