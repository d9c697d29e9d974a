import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { kindOfSource } from '../../../engine/classes/goals';
import type { ExportedRows } from '../../../formats/table/row';
import { client, type Schemas } from '../../client/api';
import { Failure } from '../../client/failure';
import { shownLanguage, t } from '../../core/translate';
import { type Assignment, at, call, CLASS, type SchoolClass, type Test } from '../api';
import { Button, Choice, Rows, Shown, useAction } from '../parts';
import { useLoaded } from '../use-loaded';
import { describeGoal, formatClassTime, formatDueDay, titleOf } from '../wording';
import { fetchAssignments, USUAL_DAYS_TO_DO } from './assignment-dialog';
import { PupilLink, ReportButtons, UpdatingNotice } from './report-tools';
import { dayFromToday, type TabProps } from './tab';

type WordsReport = Schemas['WordsReport'];
type WordCell = Schemas['WordCell'];

const HARDEST_WORDS = 10;
/** So many columns fit a screen and a printed page. An export has every word. */
const COLUMNS_SHOWN = 30;

interface Subject {
  readonly kind: 'assignment' | 'test';
  readonly work: Assignment | Test;
  readonly name: string;
}

export function WordsTab({ schoolClass }: TabProps): JSX.Element {
  const subjects = useLoaded(() => fetchSubjects(schoolClass), [shownLanguage.value]);
  const [chosen, setChosen] = useState<string>();
  const keyOf = ({ kind, work }: Subject): string => `${kind} ${work.id}`;
  return (
    <Shown loaded={subjects}>
      {(all) => {
        const subject = all.find((one) => keyOf(one) === chosen) ?? all[0];
        if (!subject) return <p>{t('classes.words.empty')}</p>;
        return (
          <WordsGrid
            key={keyOf(subject)}
            {...{ schoolClass, subject }}
            onAssigned={() => setChosen(keyOf(subject))}
          >
            <Choice label={t('classes.words.of')} value={keyOf(subject)} onChoose={setChosen}>
              {all.map((one) => (
                <option key={keyOf(one)} value={keyOf(one)}>
                  {one.name}
                </option>
              ))}
            </Choice>
          </WordsGrid>
        );
      }}
    </Shown>
  );
}

async function fetchSubjects({ id: classId, timeZone }: SchoolClass): Promise<Subject[]> {
  const [assignments, tests] = await Promise.all([
    fetchAssignments(classId),
    call(client.GET(`${CLASS}/tests`, at({ classId }))),
  ]);
  return [
    ...assignments.map((work): Subject => ({
      kind: 'assignment',
      work,
      name: `${titleOf(work)} · ${describeGoal(work)} · ${formatDueDay(work.dueDay)}`,
    })),
    ...tests.map((work): Subject => ({
      kind: 'test',
      work,
      name: `${t('classes.testOf', { title: titleOf(work) })} · ${formatClassTime(work.opensAt, timeZone)}`,
    })),
  ].filter(({ work }) => kindOfSource(work.source) === 'words');
}

function WordsGrid(props: {
  readonly schoolClass: SchoolClass;
  readonly subject: Subject;
  readonly onAssigned: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { schoolClass, subject } = props;
  const classId = schoolClass.id;
  const { kind, work } = subject;
  const fetchWords = (from?: number): Promise<WordsReport> =>
    call(
      client.GET(`${CLASS}/report/words`, {
        params: { path: { classId }, query: { kind, id: work.id, from } },
      }),
    );
  const loaded = useLoaded(() => fetchWords());
  const { run, notice } = useAction();
  const [message, setMessage] = useState('');
  const { words = [], pupils = [] } = loaded.value ?? {};
  const hardest = words
    .filter(({ missedBy }) => missedBy > 0)
    .slice(0, HARDEST_WORDS)
    .map(({ word }) => word);
  const assignAgain = async (): Promise<void> => {
    const dueDay = dayFromToday(schoolClass, USUAL_DAYS_TO_DO);
    const body = {
      source: work.source,
      goal: 'recall',
      amount: 100,
      targets: hardest,
      dueDay,
    } as const;
    await call(client.POST(`${CLASS}/assignments`, { ...at({ classId }), body }));
    props.onAssigned();
    setMessage(
      t('classes.words.assigned', { words: hardest.join(', '), day: formatDueDay(dueDay) }),
    );
  };
  const textOf = (cell: WordCell): string =>
    t(`classes.words.${kind}.${lookOf(cell)}` as 'none', { misses: cell.misses });
  const rows = (): Promise<ExportedRows> => exportedRows(fetchWords, textOf);
  const shown = words.slice(0, COLUMNS_SHOWN);
  return (
    <>
      <div class="tools">
        {props.children}
        {hardest.length > 0 && !message && !schoolClass.isArchived && (
          <Button isPrimary onClick={() => run(assignAgain)}>
            {t('classes.words.again')}
          </Button>
        )}
        {loaded.value && (
          <ReportButtons {...{ schoolClass, rows }} name={t('classes.tabs.words')} />
        )}
      </div>
      <p class="news" role="status">
        {message}
      </p>
      {notice}
      <Shown loaded={loaded}>
        {({ isUpdating, wordCount }) => (
          <>
            <UpdatingNotice isUpdating={isUpdating} />
            <Rows
              label={t('classes.tabs.words')}
              class="report-grid word-grid-report"
              headings={[
                t('classes.pupils.name'),
                ...shown.map(({ word }) => (
                  <span key={word} lang="en">
                    {word}
                  </span>
                )),
              ]}
            >
              <tr>
                <th scope="row" class="label">
                  {t('classes.words.missedBy')}
                </th>
                {shown.map(({ word, missedBy }) => (
                  <td key={word} class={missedBy > 0 ? 'wrong' : 'dim'}>
                    {missedBy}
                  </td>
                ))}
              </tr>
              {pupils.map((pupil) => (
                <tr key={pupil.id}>
                  <th scope="row">
                    <PupilLink {...{ classId, pupil }} />
                  </th>
                  {pupil.cells.slice(0, COLUMNS_SHOWN).map((cell, place) => (
                    <td
                      key={place}
                      class={`status is-${CLASS_NAMES[lookOf(cell)]}`}
                      title={textOf(cell)}
                      aria-label={textOf(cell)}
                    >
                      {cell.misses > 0
                        ? kind === 'test'
                          ? '×'
                          : cell.misses
                        : SIGNS[lookOf(cell)]}
                    </td>
                  ))}
                </tr>
              ))}
            </Rows>
            <p class="note">
              {t(`classes.words.${kind}.legend`)}{' '}
              {wordCount > shown.length &&
                t('classes.words.onlyHardest', { shown: shown.length, total: wordCount })}
            </p>
          </>
        )}
      </Shown>
    </>
  );
}

/** An export has a row for each word, with the hardest first, because a list can have more words than a table has columns. */
async function exportedRows(
  fetchWords: (from: number) => Promise<WordsReport>,
  textOf: (cell: WordCell) => string,
): Promise<ExportedRows> {
  const rows: [word: string, missedBy: number, ...cells: string[]][] = [];
  let part = await fetchWords(0);
  const { pupils } = part;
  for (;;) {
    if (part.isUpdating) throw new Failure('still_updating');
    const cellsOf = new Map(part.pupils.map(({ id, cells }) => [id, cells]));
    for (const [place, { word, missedBy }] of part.words.entries()) {
      const cells = pupils.map(({ id }) => cellsOf.get(id)?.[place]);
      rows.push([word, missedBy, ...cells.map((cell) => (cell ? textOf(cell) : ''))]);
    }
    if (rows.length >= part.wordCount) break;
    part = await fetchWords(rows.length);
  }
  return [
    [t('classes.tabs.words'), t('classes.words.missedBy'), ...pupils.map(({ name }) => name)],
    ...rows.sort((a, b) => b[1] - a[1]),
  ];
}

const SIGNS = { unmet: '·', met: '○', learnt: '✓', missed: '' };
const CLASS_NAMES = { unmet: 'notBegun', met: 'partly', learnt: 'done', missed: 'missed' };

function lookOf({ status, misses }: WordCell): keyof typeof SIGNS {
  if (misses > 0) return 'missed';
  return status === 'new' ? 'unmet' : status === 'learning' ? 'met' : 'learnt';
}
