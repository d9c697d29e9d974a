// A source names some words: `list-` and the id of an own list, `class-` and the id of a shared
// list, `pack-` and a pack's id, or `unit-` and the ids of a pack and its unit, with a dot between.

import { wordKey } from '../../engine/words/normalise';
import {
  type DetailedWord,
  fromVocabulary,
  type Named,
  type Unit,
} from '../../engine/words/vocabulary';
import type { PlayableWord } from '../../engine/words/word';
import { ownTranslation } from '../core/translate';
import { owner, ownerKey } from './account';
import { fetchClassList, fetchClassLists, type Schemas } from './api';
import { getCachedBank } from './cached-bank';
import { Failure } from './failure';
import { listSummaries, listWords } from './own-lists';
import { loadPack, lookUp } from './vocabulary';
import { fetchAndKeep } from './word-cache';

export interface WordSource {
  readonly id: string;
  readonly title: Pick<Named, 'name' | 'names'>;
  readonly words: readonly DetailedWord[];
  /** Only a whole pack has units. */
  readonly units?: readonly Unit[];
}

export function isWordSource(id: string): boolean {
  return /^(list|class|pack|unit)-/.test(id);
}

export function packIdOf(source: string): string | undefined {
  return /^(?:pack|unit)-([^.]+)/.exec(source)?.[1];
}

export function unitSource(packId: string, unit: Unit): string {
  return `unit-${packId}.${unit.id}`;
}

export function nameOf({ name, names }: WordSource['title']): string {
  return ownTranslation(names) ?? name;
}

/** A class's lists are not for everybody, so each account has its own copies. */
export function listSharedLists(): Promise<Schemas['ClassListSummary'][]> {
  return fetchAndKeep(ownerKey(owner.peek(), 'class-lists'), fetchClassLists);
}

/** Gives a source's words with all their details. It fails with `no_list` if the source is gone. */
export async function loadSource(id: string): Promise<WordSource> {
  try {
    const source = await (packIdOf(id) ? readFromPack(id) : readList(id));
    if (source && source.words.length > 0) return source;
  } catch (error) {
    if (Failure.from(error).code !== 'not_found') throw error;
  }
  throw new Failure('no_list');
}

/** Gives the player's own words with their details. The bank explains those that nothing else does. */
export async function lookUpRemembered(entries: readonly PlayableWord[]): Promise<DetailedWord[]> {
  const detailed = await lookUp(entries);
  const isBare = ({ meaning, translations }: PlayableWord): boolean => !meaning && !translations;
  if (!detailed.some(isBare)) return detailed;
  const bank = new Map((await getCachedBank())?.map((entry) => [wordKey(entry.word), entry]));
  return detailed.map((word) => {
    const { meaning, translations } =
      (isBare(word) ? bank.get(wordKey(word.word)) : undefined) ?? word;
    return { ...word, meaning, translations };
  });
}

async function readFromPack(id: string): Promise<WordSource | undefined> {
  const pack = await loadPack(packIdOf(id)!);
  if (id.startsWith('pack-')) {
    const words = pack.units.flatMap((unit) => unit.words.map(fromVocabulary));
    return { id, title: pack, words, units: pack.units };
  }
  const unit = pack.units.find((one) => unitSource(pack.id, one) === id);
  return unit && { id, title: unit, words: unit.words.map(fromVocabulary) };
}

async function readList(id: string): Promise<WordSource | undefined> {
  const sharedId = /^class-(\d{1,9})$/.exec(id)?.[1];
  const list = await (sharedId
    ? readSharedList(Number(sharedId))
    : readOwnList(id.replace('list-', '')));
  return list && { id, title: { name: list.name, names: {} }, words: await lookUp(list.words) };
}

interface List {
  readonly name: string;
  readonly words: readonly PlayableWord[];
}

/** The server's word that a list is deleted counts for more than a copy of that list. */
function readSharedList(id: number): Promise<List> {
  return fetchAndKeep<List>(ownerKey(owner.peek(), `class.${id}`), () =>
    fetchClassList(id).catch((error: unknown) => {
      if (Failure.from(error).code !== 'not_found') throw error;
      return { name: '', words: [] };
    }),
  );
}

async function readOwnList(id: string): Promise<List | undefined> {
  const summary = (await listSummaries()).find((list) => list.id === id);
  return summary && { name: summary.name, words: await listWords(id) };
}
