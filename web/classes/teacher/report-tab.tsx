import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAILING_MARK } from '../../../engine/classes/limits';
import type { ExportedRows } from '../../../formats/table/row';
import { wallDayOf } from '../../../formats/time-zone';
import { client, type Schemas } from '../../client/api';
import { Failure } from '../../client/failure';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { Icon } from '../../ui/icon';
import { call, type Cell, CLASS, type SchoolClass } from '../api';
import { Button, Rows, Shown } from '../parts';
import { useLoaded } from '../use-loaded';
import { describeCell, describeGoal, formatClassTime, formatDueDay, titleOf } from '../wording';
import { PupilLink, ReportButtons, UpdatingNotice } from './report-tools';
import type { TabProps } from './tab';

type Report = Schemas['ClassReportResponse'];
type Column = Schemas['ReportColumn'];

const ICONS = { done: 'tick', late: 'clock', partly: 'pause', notBegun: 'cross' } as const;

export function ReportTab({ schoolClass }: TabProps): JSX.Element {
  const classId = schoolClass.id;
  const [page, setPage] = useState(0);
  const loaded = useLoaded(() => fetchReport(classId, page), [page], 10_000);
  return (
    <Shown loaded={loaded}>
      {({ columns, pupils, hasEarlier, isUpdating }) => {
        if (columns.length === 0 && page === 0) return <FirstSteps schoolClass={schoolClass} />;
        const needy = pupils.filter(({ concerns }) => concerns.length > 0);
        const headings = [
          t('classes.pupils.name'),
          ...columns.map((column, place) => (
            <ColumnHeading key={place} {...{ schoolClass, column }} />
          )),
        ];
        return (
          <>
            <div class="tools">
              <h2 class="grows">
                {page > 0
                  ? t('classes.tabs.report')
                  : needy.length > 0
                    ? t('classes.report.needHelp', { pupils: needy.length })
                    : t('classes.report.nobody')}
              </h2>
              {hasEarlier && (
                <Button onClick={() => setPage(page + 1)}>{t('classes.report.earlier')}</Button>
              )}
              {page > 0 && (
                <Button onClick={() => setPage(page - 1)}>{t('classes.report.later')}</Button>
              )}
              <ReportButtons
                schoolClass={schoolClass}
                name={t('classes.tabs.report')}
                rows={() => exportedRows(schoolClass)}
              />
            </div>
            <UpdatingNotice isUpdating={isUpdating} />
            <Rows label={t('classes.tabs.report')} class="report-grid" headings={headings}>
              {[...needy, ...pupils.filter((pupil) => !needy.includes(pupil))].map((pupil) => (
                <tr key={pupil.id} class={pupil.concerns.length > 0 ? 'needy' : undefined}>
                  <th scope="row">
                    <PupilLink {...{ classId, pupil }} />
                    {pupil.isFormer && <span class="badge">{t('classes.pupils.former')}</span>}
                    {pupil.concerns.length > 0 && (
                      <small class="wrong">
                        {pupil.concerns
                          .map((concern) => t(`classes.concerns.${concern}`))
                          .join(', ')}
                      </small>
                    )}
                  </th>
                  {pupil.cells.map((cell, place) => (
                    <GridCell
                      key={place}
                      cell={cell}
                      column={columns[place]!}
                      timeZone={schoolClass.timeZone}
                    />
                  ))}
                </tr>
              ))}
            </Rows>
            <p class="note">{t('classes.report.trust')}</p>
          </>
        );
      }}
    </Shown>
  );
}

function FirstSteps({ schoolClass }: { readonly schoolClass: SchoolClass }): JSX.Element {
  return (
    <>
      <p>{t('classes.report.empty')}</p>
      <div class="buttons">
        {(['assignments', 'tests'] as const).map((tab) => (
          <Link key={tab} to={`classes/${schoolClass.id}/${tab}`} class="button small">
            {t(`classes.tabs.${tab}`)}
          </Link>
        ))}
      </div>
    </>
  );
}

function ColumnHeading({
  schoolClass,
  column,
}: {
  readonly schoolClass: SchoolClass;
  readonly column: Column;
}): JSX.Element {
  const { assignment, test, game } = column;
  return (
    <>
      {test ? (
        <Link to={`classes/${schoolClass.id}/tests/${test.id}`} class="link">
          {t('classes.testOf', { title: titleOf(test) })}
        </Link>
      ) : (
        <bdi>{game ? t('classes.gameOf', { title: game.title }) : titleOf(assignment!)}</bdi>
      )}
      {assignment && <small class="note">{describeGoal(assignment)}</small>}
      <small class="note">{formatDueDay(dayOfColumn(column, schoolClass.timeZone))}</small>
    </>
  );
}

function GridCell({
  cell,
  column,
  timeZone,
}: {
  readonly cell: Cell | null;
  readonly column: Column;
  readonly timeZone: string;
}): JSX.Element {
  if (!cell) return <td class="dim">{t('none')}</td>;
  const isBad =
    cell.mark === FAILING_MARK ||
    (column.isOver && (cell.status === 'notBegun' || (cell.status === 'partly' && !column.test)));
  const showsIcon =
    !column.game && cell.mark === undefined && (cell.status !== 'notBegun' || column.isOver);
  return (
    <td class={`status is-${isBad ? 'missed' : cell.mark === 3 ? 'late' : cell.status}`}>
      {showsIcon && <Icon name={ICONS[cell.status]} />} {describeCell(cell, column)}
      {cell.isShared && <small class="note">{t('classes.report.shared')}</small>}
      {describeTimes(cell, timeZone).map((line) => (
        <small key={line} class="note">
          {line}
        </small>
      ))}
    </td>
  );
}

/** The times matter only for late work, and for work that was done in time but arrived late. */
function describeTimes({ status, doneAt, arrivedAt }: Cell, timeZone: string): string[] {
  if (status !== 'late' && !arrivedAt) return [];
  const done = t('classes.report.doneAt', { time: formatClassTime(doneAt!, timeZone) });
  return arrivedAt
    ? [done, t('classes.report.arrivedAt', { time: formatClassTime(arrivedAt, timeZone) })]
    : [done];
}

function dayOfColumn({ assignment, test, endsAt }: Column, timeZone: string): string {
  return assignment?.dueDay ?? wallDayOf(Date.parse(test?.opensAt ?? endsAt), timeZone);
}

function fetchReport(classId: number, page: number): Promise<Report> {
  return call(client.GET(`${CLASS}/report`, { params: { path: { classId }, query: { page } } }));
}

/** An export has every column of the class. A test's mark and its right answers are numbers, each in its own column. */
async function exportedRows({ id, timeZone }: SchoolClass): Promise<ExportedRows> {
  const pages: Report[] = [];
  do pages.unshift(await fetchReport(id, pages.length));
  while (pages[0]!.hasEarlier);
  if (pages.some(({ isUpdating }) => isUpdating)) throw new Failure('still_updating');
  const headings = pages
    .flatMap(({ columns }) => columns)
    .flatMap((column) => {
      const { assignment, test, game } = column;
      const day = dayOfColumn(column, timeZone);
      if (game) {
        const name = `${day} ${t('classes.gameOf', { title: game.title })}`;
        return [t('play.score'), t('classes.report.rightPercent'), t('classes.report.shared')].map(
          (part) => `${name}: ${part}`,
        );
      }
      if (!test) return `${day} ${titleOf(assignment!)}: ${describeGoal(assignment!)}`;
      const title = `${day} ${t('classes.testOf', { title: titleOf(test) })}`;
      return [
        `${title}: ${t('classes.report.mark')}`,
        `${title}: ${t('classes.report.rightOf', { total: test.questionCount })}`,
      ];
    });
  const names = new Map(
    [...pages]
      .reverse()
      .flatMap(({ pupils }) =>
        pupils.map((pupil) => [
          pupil.id,
          pupil.isFormer ? `${pupil.name} (${t('classes.pupils.former')})` : pupil.name,
        ]),
      ),
  );
  const cellsOf = (pupilId: string): (string | number)[] =>
    pages.flatMap(({ columns, pupils }) => {
      const cells = pupils.find((pupil) => pupil.id === pupilId)?.cells ?? [];
      return columns.flatMap((column, place): (string | number)[] => {
        const cell = cells[place];
        if (column.game) return [cell?.score ?? '', cell?.percent ?? '', cell?.isShared ? '✓' : ''];
        if (column.test)
          return [cell?.mark ?? (cell ? describeCell(cell, column) : ''), cell?.right ?? ''];
        return [
          cell ? [describeCell(cell, column), ...describeTimes(cell, timeZone)].join('. ') : '',
        ];
      });
    });
  return [
    [t('classes.pupils.name'), ...headings],
    ...Array.from(names, ([pupilId, name]) => [name, ...cellsOf(pupilId)]),
  ];
}
