import type { InLanguage } from '../../engine/study';
import { FormatError } from '../format-error';
import { Ids } from './ids';
import { MAX_LANGUAGES } from './limits';
import { attempt, type Cause, RecordError, tooManyLanguages } from './values';

// How the records of a file, questions or entries of a handbook, come together.

export interface Patch {
  readonly id?: string;
  readonly wordings: readonly InLanguage[];
}

/** A record of a file, not yet checked. */
export interface Found {
  /** Its line, or in JSON its place. From 1. */
  readonly row: number;
  readonly sheet?: string;
  readonly raw: Record<string, unknown>;
  /** It is known already that it cannot be taken. */
  readonly fault?: RecordError;
}

export interface Findings {
  readonly found: readonly Found[];
  /** What `row` counts. */
  readonly unit: 'line' | 'entry';
  /** The headings of columns that hold something, and are not read. */
  readonly unused: readonly string[];
}

export interface Skipped {
  readonly row: number;
  readonly reason: string;
  readonly cause: Cause;
}

export interface Gathered<P> extends Omit<Findings, 'found'> {
  readonly accepted: readonly (P & { readonly id: string; readonly hadNoId: boolean })[];
  readonly skipped: readonly Skipped[];
}

interface Kind<P> {
  /** As in "question". */
  readonly name: string;
  readonly check: (raw: Record<string, unknown>) => P;
  /** What makes one with no id the same again in the next file. */
  readonly essence: (patch: P) => unknown;
}

/**
 * Rows with one id are one record in several languages. If a language comes again, that is another
 * record, whose id ends in ~2. Throws a `FormatError` if there is no good record at all.
 */
export function gather<P extends Patch>(findings: Findings, kind: Kind<P>): Gathered<P> {
  const { found, unit, unused } = findings;
  const records = new Map<string, P>();
  const rowsByContent = new Map<string, number>();
  const skipped: Skipped[] = [];
  const ids = new Ids(found.map(({ raw }) => raw));

  for (const { row, sheet, raw, fault } of found) {
    const skip = ({ cause, message }: RecordError): void => {
      const reason = sheet === undefined ? message : `${message} (sheet "${sheet}")`;
      skipped.push({ row, reason, cause });
    };
    const patch = fault ?? attempt(() => kind.check(raw));
    if (patch instanceof RecordError) {
      // So that the others' ids stay as they are when this one is mended.
      ids.stated(raw);
      skip(patch);
      continue;
    }
    const content = JSON.stringify(patch);
    const earlier = rowsByContent.get(content);
    if (earlier !== undefined) {
      skip(new RecordError('repeat', `it repeats ${unit} ${earlier}`));
      continue;
    }
    rowsByContent.set(content, row);
    const id = ids.stated(raw) ?? ids.derived(kind.essence(patch));
    const joined = attempt(() => join(records.get(id), patch));
    if (joined instanceof RecordError) skip(joined);
    else records.set(id, joined);
  }

  const accepted = [...records].map(([id, patch]) => ({ ...patch, id, hadNoId: !patch.id }));
  if (accepted.length > 0) return { accepted, skipped, unit, unused };
  const [first] = skipped;
  if (!first) throw new FormatError(`it holds no ${kind.name}`, 'empty');
  throw new FormatError(`it holds no usable ${kind.name} (${unit} ${first.row}: ${first.reason})`);
}

/** Given languages replace their own, and leave the others. One with no tag replaces them all. */
export function mergeWordings<W extends InLanguage>(
  stored: readonly W[] = [],
  given: readonly W[],
  merge: (given: W, old?: W) => W,
  isSame: (one: W, other: W) => boolean,
): W[] {
  const isWhole = given.every(({ lang }) => lang === '');
  const old = isWhole && stored.length > 1 ? [] : stored;
  const merged = new Map(isWhole ? [] : old.map((wording) => [wording.lang, wording]));
  for (const wording of given) {
    merged.set(wording.lang, merge(wording, isWhole ? old[0] : merged.get(wording.lang)));
  }
  // It has now been given its language.
  const plain = merged.get('');
  if (plain && !given.some(({ lang }) => lang === '') && given.some((one) => isSame(one, plain)))
    merged.delete('');
  if (merged.size > MAX_LANGUAGES) throw tooManyLanguages();
  return [...merged.values()];
}

/** A sentence for each part of the file that gave nothing. */
export function describeLeftOut({ skipped, unused, unit }: Gathered<unknown>): string[] {
  const place = unit === 'line' ? 'Line' : 'Entry';
  return [
    ...unused.map((name) => `The column ${JSON.stringify(name)} is not used.`),
    ...skipped.map(({ row, reason }) => `${place} ${row} is skipped: ${reason}.`),
  ];
}

/** Of the fields that languages share, the first that is filled stands. */
function join<P extends Patch>(first: P | undefined, next: P): P {
  if (!first) return next;
  const wordings = [...first.wordings, ...next.wordings];
  if (wordings.length > MAX_LANGUAGES) throw tooManyLanguages();
  const held = Object.entries(first).filter(([, value]) => (value ?? '') !== '');
  return { ...next, ...Object.fromEntries(held), wordings };
}
