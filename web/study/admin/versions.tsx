import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Question } from '../../../engine/study';
import { Confirm, RowButton } from '../../admin/controls';
import { actionsColumn, type Column, PagedTable, timeColumn } from '../../admin/paged-table';
import { usePages } from '../../admin/use-pages';
import { t } from '../../app/translate';
import type { Schemas } from '../../client/api';
import { Icon } from '../../ui/icon';
import { type ManagedCourse, type ManagedQuestion, questions } from './api';

type Version = Schemas['VersionResponse'];

interface Props {
  readonly course: ManagedCourse;
  readonly question: ManagedQuestion;
  readonly onDone: (news: string) => void;
}

/** A question's earlier versions, each with the languages in which it differs from today's. */
export function Versions({ course, question, onDone }: Props): JSX.Element {
  const pages = usePages((after) => questions.versions(course.id, question.serial, after));
  const [version, setVersion] = useState<number>();
  const today = question.wordings.map((wording) => JSON.stringify(wording));
  const shown = ({ wordings }: Version): JSX.Element[] => {
    const other = wordings.filter((wording) => !today.includes(JSON.stringify(wording)));
    return (other.length > 0 ? other : wordings.slice(0, 1)).map((wording) => (
      <WordingLines key={wording.lang} wording={wording} />
    ));
  };
  const columns: Column<Version>[] = [
    { heading: t('editor.versions.number'), kind: 'number', cell: (row): number => row.version },
    timeColumn(t('admin.when'), ({ savedAt }) => savedAt),
    { heading: t('editor.questions.text'), cell: shown },
    actionsColumn((row) => (
      <RowButton
        icon="arrows"
        text={t('editor.versions.restore')}
        subject={String(row.version)}
        onClick={() => setVersion(row.version)}
      />
    )),
  ];
  return (
    <>
      <h3 class="label">{t('editor.versions.title')}</h3>
      <PagedTable
        label={t('editor.versions.title')}
        {...{ pages, columns }}
        keyOf={(row) => row.version}
      />
      {version !== undefined && (
        <Confirm
          title={t('editor.versions.ask', { version })}
          action={t('editor.versions.restore')}
          onYes={() =>
            questions
              .restore(course.id, question.serial, version)
              .then(() => onDone(t('editor.versions.restored', { version })))
          }
          onClose={() => setVersion(undefined)}
        >
          {t('editor.versions.text')}
        </Confirm>
      )}
    </>
  );
}

export function WordingLines({
  wording,
}: {
  readonly wording: Question['wordings'][number];
}): JSX.Element {
  const { text, options, correct, explanation } = wording;
  return (
    <div class="wording-lines">
      <p>
        <bdi>{text}</bdi>
      </p>
      <ul>
        {options.map((option, place) => (
          <li key={place} class={place + 1 === correct ? 'is-right' : ''}>
            {place + 1 === correct && (
              <>
                <Icon name="tick" /> <span class="spoken">{t('study.test.rightAnswer')}</span>{' '}
              </>
            )}
            <bdi>{option}</bdi>
          </li>
        ))}
      </ul>
      {explanation && (
        <p class="note">
          <bdi>{explanation}</bdi>
        </p>
      )}
    </div>
  );
}
