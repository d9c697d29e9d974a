import {
  type Entry,
  ENTRY_KINDS,
  type EntryKind,
  type EntryWording,
  isSection,
} from '../../engine/study';
import { checkCount } from '../format-error';
import { isRecord, parseJson } from '../json';
import { MAX, MAX_ENTRIES, MAX_LANGUAGES } from './limits';
import { type Found, gather, type Gathered, mergeWordings } from './patches';
import { listIn } from './question-json';
import { type Cells, columnNamed, findRecords, type Layout } from './tables';
import {
  filled,
  needed,
  readChoice,
  readLanguages,
  readLine,
  readText,
  RecordError,
} from './values';

/** What a file or a form says of an entry. A field that it leaves out is undefined. */
export interface EntryPatch extends Omit<Entry, 'id'> {
  readonly id?: string;
}

const MAX_UNITS = 1_000_000;
const NAMES = {
  kind: 'type',
  id: 'code',
  topic: 'mavzu tema',
  lang: 'language til yazik',
  group: 'guruh gruppa',
  title: 'name offence offense nomi sarlavha qoidabuzarlik nazvaniye narusheniye zagolovok',
  text: 'body note matn tekst',
  picture: 'image rasm kartinka',
  units: 'amount bhm brv',
};

const LAYOUT: Layout = {
  columnOf: (heading): string | undefined => columnNamed(NAMES, heading),
  needed: ['title'],
  maxRows: MAX_ENTRIES * MAX_LANGUAGES,
  toRecord: (cells: Cells): Record<string, unknown> => ({ ...cells, wordings: [cells] }),
  findInJson: (text): Found[] =>
    listIn(parseJson(text), MAX_ENTRIES, 'entries').map((item, index) => ({
      row: index + 1,
      raw: isRecord(item) ? { wordings: [item], ...item } : {},
    })),
};

export async function readHandbook(
  bytes: Uint8Array,
  encoding?: string,
): Promise<Gathered<EntryPatch>> {
  const file = gather(await findRecords(bytes, encoding, LAYOUT), {
    name: 'entry',
    check: checkEntry,
    essence: ({ kind, wordings }): unknown => [kind, wordings[0]!.title],
  });
  checkCount(file.accepted.length, MAX_ENTRIES, 'entries');
  return file;
}

/** A heading and rows that read back the same. */
export function tableOfEntries(entries: readonly Entry[]): (string | number)[][] {
  const rows = entries.flatMap(({ kind, id, topic = '', picture = '', units = '', wordings }) =>
    wordings.map(({ lang, group = '', title, text = '' }) => [
      kind,
      id,
      topic,
      lang,
      group,
      title,
      text,
      picture,
      units,
    ]),
  );
  return [Object.keys(NAMES), ...rows];
}

/** Throws a `RecordError`. With no kind, one with units is a fine, and any other a lesson. */
export function checkEntry(raw: Record<string, unknown>): EntryPatch {
  const amount = readLine(raw.units, 'units', 20);
  const kind = readChoice(raw.kind, 'kind', ENTRY_KINDS) ?? (amount ? 'fine' : 'lesson');
  return {
    kind,
    id: readLine(raw.id, 'id', MAX.id),
    topic: readLine(raw.topic, 'topic', MAX.topic),
    picture: readLine(raw.picture, 'picture', MAX.picture),
    units: kind === 'fine' ? readUnits(needed(amount, 'units')) : undefined,
    wordings: readLanguages(raw.wordings, 'title', (wording) => readWording(wording, kind)),
  };
}

/** What the patch leaves out stays as it is stored. */
export function patchEntry(id: string, patch: EntryPatch, stored?: Entry): Entry {
  const { kind, units, topic = stored?.topic, picture = stored?.picture } = patch;
  const wordings = mergeWordings(
    stored?.wordings,
    patch.wordings,
    (given, old) => {
      const { lang, title, text = old?.text, group = old?.group } = given;
      return { lang, title, ...filled({ text, group }) };
    },
    ({ title }) => title,
  );
  return { kind, id, ...filled({ topic, picture, units }), wordings };
}

function readWording(raw: Record<string, unknown>, kind: EntryKind): Omit<EntryWording, 'lang'> {
  const text = readText(raw.text, 'text', isSection({ kind }) ? MAX.section : MAX.text);
  return {
    title: needed(readLine(raw.title, 'title', MAX.title), 'title'),
    text: isSection({ kind }) ? needed(text, 'text') : text,
    group: readLine(raw.group, 'group', MAX.topic),
  };
}

function readUnits(text: string): number {
  const units = /^\d+([.,]\d{1,2})?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  if (units <= MAX_UNITS) return units;
  throw new RecordError('badValue', `its units, "${text}", are not a number such as 0.5 or 3`);
}
