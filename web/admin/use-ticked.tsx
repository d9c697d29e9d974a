import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../core/translate';
import type { Column } from './paged-table';

/** The rows that are ticked, and the column of boxes. `nameOf` is for screen readers. */
export function useTicked<T>(rows: readonly T[], nameOf: (row: T) => string): [T[], Column<T>] {
  const [ticked, setTicked] = useState<readonly T[]>([]);
  // Only rows in sight: each fetch makes new objects, so none stays ticked from another page.
  const chosen = ticked.filter((row) => rows.includes(row));
  const toggle = (row: T): void =>
    setTicked(chosen.includes(row) ? chosen.filter((other) => other !== row) : [...chosen, row]);
  const areAllChosen = chosen.length === rows.length;
  const column: Column<T> = {
    heading: (
      <label>
        <span class="spoken">{t('admin.all')}</span>
        <input
          type="checkbox"
          checked={areAllChosen}
          onChange={() => setTicked(areAllChosen ? [] : rows)}
        />
      </label>
    ),
    kind: 'tick',
    cell: (row): JSX.Element => (
      <input
        type="checkbox"
        aria-label={nameOf(row)}
        checked={chosen.includes(row)}
        onChange={() => toggle(row)}
      />
    ),
  };
  return [chosen, column];
}
