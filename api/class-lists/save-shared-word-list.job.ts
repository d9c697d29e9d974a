import { hash } from 'node:crypto';
import { HttpStatus } from '@nestjs/common';
import { type EntityManager, type FindOptionsWhere, IsNull } from 'typeorm';
import { wordKey } from '../../engine/words/normalise';
import type { WordEntry } from '../../engine/words/word';
import { isRecord } from '../../formats/json';
import { MAX_SHARED_LIST_WORDS } from '../../formats/word-list/limits';
import { ApiError, invalidField, notFound } from '../platform/http/api-error';
import { parseJsonBody } from '../platform/http/json-body';
import { checkRequest } from '../platform/http/request.pipe';
import { checkVersion, editConflict } from '../platform/http/versioned-edit';
import { defineJob, type JobContext } from '../platform/workers/job';
import { checkWord, type NewWord } from '../words/check-word';
import { ClassListHeading, type ClassListSummary } from './class-list.dto';
import { SharedWordList } from './shared-word-list.entity';

/** The number of one owner's lists is limited, because Practice offers them all in one menu. */
const MAX_LISTS = 200;

export const SAVE_SHARED_WORD_LIST = defineJob(__filename, 'short', saveSharedWordList);

interface Input {
  readonly body: Uint8Array;
  readonly ownerId: string | null;
  /** The id is undefined for a new list. */
  readonly id?: number;
}

type Content = Pick<SharedWordList, 'ownerId' | 'name' | 'size' | 'words'>;

async function saveSharedWordList(
  { body, ownerId, id }: Input,
  { database }: JobContext,
): Promise<ClassListSummary> {
  const raw = parseJsonBody(body);
  const { name, version } = await checkRequest(ClassListHeading, {
    name: withoutContents(raw.name),
    version: withoutContents(raw.version),
  });
  const words = checkWords(raw.words);
  const content = { ownerId, name, size: words.length, words: JSON.stringify(words) };
  const { manager } = await database();
  const saved = await (id === undefined
    ? add(manager, content)
    : replace(manager, id, content, version));
  return {
    id: saved.id,
    name,
    size: content.size,
    version: saved.version,
    ...(ownerId !== null && { isPrivate: true }),
  };
}

async function add(
  manager: EntityManager,
  content: Content,
): Promise<Pick<SharedWordList, 'id' | 'version'>> {
  if ((await manager.countBy(SharedWordList, ownedLike(content))) >= MAX_LISTS) {
    const message = `There are ${MAX_LISTS} class lists already. Delete one first.`;
    throw new ApiError(HttpStatus.CONFLICT, 'too_many_lists', message);
  }
  const { identifiers } = await writeIfNameIsFree(manager, content, undefined, (nameKey) =>
    manager.insert(SharedWordList, { ...content, nameKey, version: 1 }),
  );
  return { id: identifiers[0]!.id as number, version: 1 };
}

async function replace(
  manager: EntityManager,
  id: number,
  content: Content,
  seenVersion: number | undefined,
): Promise<Pick<SharedWordList, 'id' | 'version'>> {
  const old = await manager.findOne(SharedWordList, {
    where: { id, ...ownedLike(content) },
    select: { id: true, name: true, version: true },
  });
  if (!old) throw notFound('list');
  checkVersion('list', old.version, seenVersion);
  const version = old.version + 1;
  const update = async (nameKey?: string): Promise<number | undefined> => {
    const fields = { ...content, nameKey, version };
    return (await manager.update(SharedWordList, { id, version: old.version }, fields)).affected;
  };
  // An older release let two names differ only in case. Such a list may keep its name.
  const affected = await (old.name === content.name
    ? update()
    : writeIfNameIsFree(manager, content, id, update));
  if (affected) return { id, version };
  // Another edit was saved after this one read the list.
  if (seenVersion !== undefined) throw editConflict('list');
  return replace(manager, id, content, undefined);
}

/**
 * Runs `write` unless another of the owner's lists has the name. If two requests write one name at once, the unique
 * index refuses the second.
 */
async function writeIfNameIsFree<T>(
  manager: EntityManager,
  content: Content,
  ownId: number | undefined,
  write: (nameKey: string) => Promise<T>,
): Promise<T> {
  const { name, ownerId } = content;
  const checkName = async (): Promise<void> => {
    const lists = await manager.find(SharedWordList, {
      where: ownedLike(content),
      select: { id: true, name: true },
    });
    if (lists.every((list) => list.id === ownId || nameKeyOf(list.name) !== nameKeyOf(name))) {
      return;
    }
    throw new ApiError(HttpStatus.CONFLICT, 'list_exists', 'Another list has that name.', 'name');
  };
  await checkName();
  return write(nameKeyOf(ownerId === null ? name : `${ownerId} ${name}`)).catch(
    async (error: unknown) => {
      await checkName();
      throw error;
    },
  );
}

function ownedLike({ ownerId }: Content): FindOptionsWhere<SharedWordList> {
  return { ownerId: ownerId ?? IsNull() };
}

/** Two names get the same key if they differ only in letter case, spacing and apostrophes. */
function nameKeyOf(name: string): string {
  return hash('sha256', wordKey(name));
}

/**
 * Replaces an object or an array with an empty object. Validation refuses both anyway, but would
 * first copy all their contents.
 */
function withoutContents(value: unknown): unknown {
  return typeof value === 'object' && value !== null ? {} : value;
}

function checkWords(words: unknown): WordEntry[] {
  const hasRightLength =
    Array.isArray(words) && words.length > 0 && words.length <= MAX_SHARED_LIST_WORDS;
  if (!hasRightLength || !words.every(isRecord)) {
    throw invalidField('words', `words must be a list of 1 to ${MAX_SHARED_LIST_WORDS} objects.`);
  }
  const seen = new Set<string>();
  return words.map((raw, index) => {
    const entry = checkWord(raw as NewWord, `words.${index}`);
    const key = wordKey(entry.word);
    if (seen.has(key)) {
      throw invalidField(`words.${index}`, `The word "${entry.word}" stands twice.`);
    }
    seen.add(key);
    return entry;
  });
}
