import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isSameAnswer } from '../../../engine/classes/test-question';
import type { ExportedRows } from '../../../formats/table/row';
import { RowButton } from '../../admin/controls';
import { client, type Schemas } from '../../client/api';
import { address } from '../../core/router';
import { t } from '../../core/translate';
import { Summary } from '../../ui/summary';
import { at, ATTEMPT, call, PUPIL, type SchoolClass } from '../api';
import { MarkedAnswers } from '../marked-answers';
import { Shown, useAction } from '../parts';
import type { AttemptPath } from '../pupil/answer-sheet';
import { useLoaded } from '../use-loaded';
import { describeMark, formatClassTime, formatDueDay, titleOf } from '../wording';
import { ReportButtons, UpdatingNotice } from './report-tools';
import type { TabProps } from './tab';

type Report = Schemas['PupilReport'];
type Taken = Schemas['TakenTest'];

export function PupilPage({ schoolClass, itemId: pupilId }: TabProps): JSX.Element {
  const loaded = useLoaded(() => call(client.GET(PUPIL, at({ classId: schoolClass.id, pupilId }))));
  const wantedTest = Number(address.value.query.get('test'));
  return (
    <Shown loaded={loaded}>
      {(report) => {
        const { name, days, learnt, speed, tests } = report;
        const minutes = days.reduce((sum, day) => sum + day.minutes, 0);
        const opened = tests.find(({ id }) => id === wantedTest) ?? tests[0];
        return (
          <>
            <div class="tools">
              <h2 class="grows">
                <bdi>{name}</bdi>
              </h2>
              <ReportButtons
                {...{ schoolClass, name }}
                rows={() => exportedRows(schoolClass, report)}
              />
            </div>
            <UpdatingNotice isUpdating={report.isUpdating} />
            {learnt !== null && (
              <>
                <Summary
                  figures={[
                    [t('progress.figures.learnt'), learnt],
                    [t('result.typingSpeed'), speed ?? t('none'), t('result.speedUnit')],
                    [t('classes.pupil.minutes'), minutes],
                  ]}
                />
                <MinutesChart days={days} />
                <p class="note">{t('classes.report.trust')}</p>
              </>
            )}
            {tests.map((test) => (
              <TakenTest
                key={test.attemptId}
                {...{ schoolClass, test }}
                isOpenAtFirst={test === opened}
                onChange={loaded.reload}
              />
            ))}
          </>
        );
      }}
    </Shown>
  );
}

function MinutesChart({ days }: Pick<Report, 'days'>): JSX.Element {
  const most = Math.max(10, ...days.map(({ minutes }) => minutes));
  return (
    <ol class="minutes" aria-label={t('classes.pupil.minutes')}>
      {days.map(({ day, minutes }) => (
        <li key={day} title={formatDueDay(day)}>
          <span class="spoken">{formatDueDay(day)}</span>
          <b>{minutes || ''}</b>
          <i style={{ height: `${(4 * minutes) / most}rem` }} />
          <small aria-hidden="true">{Number(day.slice(-2))}</small>
        </li>
      ))}
    </ol>
  );
}

function TakenTest(props: {
  readonly schoolClass: SchoolClass;
  readonly test: Taken;
  readonly isOpenAtFirst: boolean;
  readonly onChange: () => void;
}): JSX.Element {
  const { schoolClass, test } = props;
  const [isOpen, setOpen] = useState(props.isOpenAtFirst);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t('classes.testOf', { title: titleOf(test) })} ·{' '}
        {formatClassTime(test.opensAt, schoolClass.timeZone)} ·{' '}
        {test.isRunning ? t('classes.states.running') : describeMark(test.right, test)}
        {!test.counts && <span class="badge">{t('classes.pupil.replaced')}</span>}
      </summary>
      {isOpen && <Paper {...props} />}
    </details>
  );
}

function Paper({
  schoolClass,
  test,
  onChange,
}: {
  readonly schoolClass: SchoolClass;
  readonly test: Taken;
  readonly onChange: () => void;
}): JSX.Element {
  const loaded = useLoaded(() => fetchPaper(schoolClass, test));
  const { run, notice } = useAction();
  const actionsOf = (
    { questions, answers }: Schemas['MarkedPaper'],
    index: number,
  ): ComponentChildren => {
    const question = questions[index]!;
    const { text, lateText, isRight, isAccepted } = answers[index]!;
    const button = (
      name: 'accept' | 'acceptAll' | 'undo' | 'undoAll',
      answer: string,
    ): JSX.Element => {
      const body = {
        index,
        text: answer,
        isForAll: name.endsWith('All'),
        isAccepted: name.startsWith('accept'),
      };
      const send = (): Promise<void> =>
        call(client.PUT(`${ATTEMPT}/acceptance`, { ...pathOf(schoolClass, test), body }))
          .finally(loaded.reload)
          .then(onChange);
      return (
        <RowButton
          icon={body.isAccepted ? 'tick' : 'cross'}
          text={t(`classes.paper.${name}`)}
          subject={answer}
          onClick={() => run(send)}
        />
      );
    };
    const given = (lateText ?? '') || text;
    if (schoolClass.isArchived || given.trim() === '') return null;
    if (isAccepted) return button('undo', given);
    if (isRight)
      return (
        question.accepted?.some((other) => isSameAnswer(question, text, other)) &&
        button('undoAll', text)
      );
    return (
      <>
        {button('accept', given)}
        {!lateText && button('acceptAll', text)}
      </>
    );
  };
  return (
    <>
      {notice}
      <Shown loaded={loaded}>
        {(paper) => (
          <MarkedAnswers
            paper={paper}
            language={test.language}
            actionsOf={(index) => actionsOf(paper, index)}
          />
        )}
      </Shown>
    </>
  );
}

function pathOf(
  { id: classId }: SchoolClass,
  { id: testId, attemptId }: Taken,
): { params: { path: AttemptPath } } {
  return at({ classId, testId, attemptId });
}

function fetchPaper(schoolClass: SchoolClass, test: Taken): Promise<Schemas['MarkedPaper']> {
  return call(client.GET(ATTEMPT, pathOf(schoolClass, test)));
}

async function exportedRows(
  schoolClass: SchoolClass,
  { name, learnt, speed, days, tests }: Report,
): Promise<ExportedRows> {
  const rows: (string | number)[][] = [
    [t('classes.pupils.name'), name, '', ''],
    [t('progress.figures.learnt'), learnt ?? ''],
    [t('result.typingSpeed'), speed ?? ''],
    [t('classes.pupil.minutes')],
    ...days.map(({ day, minutes }) => [day, minutes]),
  ];
  for (const test of tests.filter(({ counts, isRunning }) => counts && !isRunning)) {
    const { questions, answers } = await fetchPaper(schoolClass, test);
    rows.push([
      `${t('classes.testOf', { title: titleOf(test) })} · ${describeMark(test.right, test)}`,
      t('classes.paper.given'),
      t('classes.paper.expected'),
      t('classes.paper.right'),
    ]);
    rows.push(
      ...questions.map((question, index) => [
        question.text,
        describeGiven(answers[index]!),
        question.answers[0]!,
        Number(answers[index]!.isRight),
      ]),
    );
  }
  return rows;
}

function describeGiven({
  text,
  lateText,
}: {
  readonly text: string;
  readonly lateText?: string;
}): string {
  return [text, lateText && t('classes.paper.late', { text: lateText })].filter(Boolean).join('. ');
}
