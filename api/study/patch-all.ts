import { isDeepStrictEqual } from 'node:util';
import { FormatError } from '../../formats/format-error';
import { attempt, RecordError } from '../../formats/study/values';

/** Records of a file that the admin is shown. */
export const PREVIEWED = 50;

export interface Change<Row, T> {
  readonly stored: Row | undefined;
  readonly body: T;
  readonly isSame: boolean;
}

/** What each record of a file makes of the stored one with its id. */
export function patchAll<Patch extends { id: string }, T, Row extends { code: string; body: T }>(
  patches: readonly Patch[],
  rows: readonly Row[],
  apply: (patch: Patch, stored: T | undefined) => T,
): Change<Row, T>[] {
  const byId = new Map(rows.map((row) => [row.code, row]));
  return patches.map((patch) => {
    const stored = byId.get(patch.id);
    const body = attempt(() => apply(patch, stored?.body));
    if (body instanceof RecordError) {
      throw new FormatError(`with what is stored of "${patch.id}", ${body.message}`);
    }
    return { stored, body, isSame: isDeepStrictEqual(body, stored?.body) };
  });
}

export function countChanges(
  changes: readonly { stored: unknown; isSame: boolean }[],
): Record<'added' | 'updated' | 'unchanged', number> {
  const added = changes.filter(({ stored }) => !stored).length;
  const unchanged = changes.filter(({ isSame }) => isSame).length;
  return { added, updated: changes.length - added - unchanged, unchanged };
}
