import './locales';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SKIP, type TableLayout } from '../../formats/table/layout';
import { t } from '../core/translate';
import type { SelectOption } from '../ui/select-field';

/** This is what became of one row of the file. */
export interface RowOutcome {
  readonly text: string;
  readonly isLeftOut: boolean;
}

interface Props {
  readonly layout: TableLayout;
  readonly columns: readonly string[];
  /** These are the roles that a column can be given. */
  readonly roles: readonly SelectOption[];
  readonly outcomes: ReadonlyMap<number, RowOutcome>;
  readonly onChoose: (columns: string[]) => void;
}

/** Shows the first rows of a file, with a chooser above each column and the result beside each row. */
export function CellTable({ layout, columns, roles, outcomes, onChoose }: Props): JSX.Element {
  const { rows, heading, headingRow } = layout;
  // A column with nothing in it needs no chooser.
  const shown = [...layout.columns.keys()].filter((index) =>
    rows.some(({ cells }) => cells[index]),
  );
  const roleOf = (index: number): string => columns[index] ?? SKIP;
  const choose = (chosen: number, role: string): void =>
    onChoose(layout.columns.map((_, index) => (index === chosen ? role : roleOf(index))));

  // A template may have many titles, so the table opens at its heading.
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const section = scroller.current!;
    const [firstRow] = section.querySelectorAll<HTMLElement>('tbody > tr');
    const headingAt = [...section.querySelectorAll<HTMLElement>('tr.unread')].at(-1)?.offsetTop;
    section.scrollTop = firstRow && headingAt ? headingAt - firstRow.offsetTop : 0;
  }, [headingRow]);

  // The table scrolls, so the keyboard must be able to reach it.
  return (
    <section ref={scroller} class="cell-table" aria-label={t('reader.preview')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col" class="line" aria-label={t('reader.row')}>
              #
            </th>
            <th scope="col" class="label outcome">
              {t('reader.readAs')}
            </th>
            {shown.map((index) => (
              <th key={index} scope="col">
                <select
                  class={`select ${roleOf(index) === SKIP ? 'unread' : ''}`}
                  aria-label={t('reader.column', { number: index + 1 })}
                  value={roleOf(index)}
                  onChange={(event) => choose(index, event.currentTarget.value)}
                >
                  {[...roles, [SKIP, t('reader.skip')]].map(([value, text]) => (
                    <option key={value} value={value}>
                      {text}
                    </option>
                  ))}
                </select>
                {headingRow === undefined && heading[index] && (
                  <bdi class="note">{heading[index]}</bdi>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }, place) => {
            const isAbove = line <= (headingRow ?? 0);
            const outcome = outcomes.get(line);
            return (
              <tr
                key={place}
                class={isAbove ? 'unread' : outcome?.isLeftOut ? 'left-out' : undefined}
              >
                <th scope="row" class="line">
                  {line}
                </th>
                <td class="outcome">
                  <bdi>
                    {isAbove
                      ? t(line === headingRow ? 'reader.heading' : 'reader.title')
                      : outcome?.text}
                  </bdi>
                </td>
                {shown.map((index) => (
                  <td key={index} class={roleOf(index) === SKIP ? 'unread' : undefined}>
                    <bdi>{cells[index]}</bdi>
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
