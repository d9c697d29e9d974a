import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inLanguage, type Status, STATUSES } from '../../../engine/study';
import { RowButton, SearchBox } from '../../admin/controls';
import { actionsColumn, type Column, PagedTable } from '../../admin/paged-table';
import { usePages } from '../../admin/use-pages';
import { useTicked } from '../../admin/use-ticked';
import { language } from '../../app/settings/settings';
import { formatNumber, t } from '../../app/translate';
import { FormDialog } from '../../ui/dialog';
import { Segments } from '../../ui/segments';
import { topicName } from '../texts';
import { type ManagedCourse, type ManagedQuestion, questions } from './api';
import { Choice, type TabProps, ToolButton, topicChoices } from './fields';
import { FileTools } from './file-tools';
import { QuestionDialog } from './question-dialog';
import { rateOf } from './rate';

/** No topic has this id: an id is trimmed. */
const EVERY_TOPIC = ' ';

export function Questions({ course, onChange }: TabProps): JSX.Element {
  const [search, setSearch] = useState('');
  const [status, setStatus] = useState<Status>();
  const [topic, setTopic] = useState(EVERY_TOPIC);
  const [open, setOpen] = useState<number | 'new' | 'move'>();
  const [news, setNews] = useState('');
  const query = { search, status, topic: topic === EVERY_TOPIC ? undefined : topic };
  const pages = usePages((after) => questions.list(course.id, { ...query, after }), query);
  const [chosen, ticks] = useTicked(pages.items ?? [], textOf);
  const onClose = (): void => setOpen(undefined);
  const onDone = (text: string): void => {
    setNews(text);
    pages.reload();
    onChange();
  };
  const edit = (row: ManagedQuestion): JSX.Element => (
    <RowButton
      icon="pen"
      text={t('admin.edit')}
      subject={textOf(row)}
      onClick={() => setOpen(row.serial)}
    />
  );
  const counted = (one: Status | undefined): string =>
    one
      ? `${t(`editor.statuses.${one}`)} (${formatNumber(course.counts[one])})`
      : t('leaderboard.anyLevel');

  return (
    <>
      <div class="tools">
        <SearchBox label={t('editor.questions.search')} onSearch={setSearch} />
        <Choice
          label={t('editor.topic')}
          value={topic}
          choices={[[EVERY_TOPIC, t('leaderboard.anyLevel')], ...topicChoices(course)]}
          onChoose={setTopic}
        />
        <Segments
          legend={t('editor.status')}
          choices={[undefined, ...STATUSES]}
          chosen={status}
          textOf={counted}
          onChoose={setStatus}
        />
      </div>
      <FileTools part="questions" {...{ course, onDone }}>
        <ToolButton text={t('editor.questions.add')} onClick={() => setOpen('new')} />
        <ToolButton text={t('editor.questions.move')} onClick={() => setOpen('move')} />
      </FileTools>
      {course.fromBank && <p class="note">{t('editor.questions.fromBank')}</p>}
      <p class="news" role="status">
        {news}
      </p>
      <PagedTable
        label={t('editor.questions.title')}
        pages={pages}
        columns={[ticks, ...factColumns(course), actionsColumn(edit)]}
        keyOf={({ serial }) => serial}
      />
      {open === 'move' ? (
        <MoveDialog {...{ course, chosen, onDone, onClose }} from={status ?? 'draft'} />
      ) : (
        open !== undefined && (
          <QuestionDialog
            serial={open === 'new' ? undefined : open}
            {...{ course, onDone, onClose }}
          />
        )
      )}
    </>
  );
}

function factColumns(course: ManagedCourse): Column<ManagedQuestion>[] {
  const text = (row: ManagedQuestion): JSX.Element => (
    <>
      <bdi>{textOf(row)}</bdi> <bdi class="note">{row.sign ?? row.image}</bdi>
      {row.missingPictures.length > 0 && <span class="badge">{t('study.noPicture')}</span>}
    </>
  );
  return [
    { heading: t('editor.questions.text'), cell: text },
    { heading: t('editor.topic'), cell: ({ topic }): string => topicName(course, topic) },
    {
      heading: t('editor.questions.ticket'),
      kind: 'number',
      cell: ({ ticket }): string => String(ticket ?? t('none')),
    },
    {
      heading: t('editor.status'),
      kind: 'dim',
      cell: ({ status }): string => t(`editor.statuses.${status}`),
    },
    { heading: t('editor.rates.rate'), kind: 'number', cell: rateOf },
  ];
}

/** Moves the ticked questions, or with none ticked all of one status. It offers the next step. */
function MoveDialog(props: {
  readonly course: ManagedCourse;
  readonly chosen: readonly ManagedQuestion[];
  readonly from: Status;
  readonly onDone: (news: string) => void;
  readonly onClose: () => void;
}): JSX.Element {
  const { course, chosen, onDone, onClose } = props;
  const [from, setFrom] = useState(chosen[0]?.status ?? props.from);
  const [picked, setPicked] = useState<Status>();
  const status = picked ?? STATUSES[(STATUSES.indexOf(from) + 1) % STATUSES.length]!;
  const rows = chosen.length > 0 ? chosen.length : course.counts[from];
  const move = async (): Promise<void> => {
    const which = chosen.length > 0 ? { serials: chosen.map(({ serial }) => serial) } : { from };
    const { changed } = await questions.move(course.id, { status, ...which });
    onDone(t('editor.questions.moved', { changed, status: t(`editor.statuses.${status}`) }));
  };
  const nameOf = (one: Status): string => t(`editor.statuses.${one}`);
  return (
    <FormDialog
      title={t('editor.questions.move')}
      action={t('editor.questions.moveRows', { rows })}
      disabled={rows === 0}
      onSubmit={move}
      onClose={onClose}
    >
      {chosen.length === 0 && (
        <Segments
          legend={t('editor.questions.from')}
          choices={STATUSES}
          chosen={from}
          textOf={nameOf}
          onChoose={setFrom}
        />
      )}
      <Segments
        legend={t('editor.questions.to')}
        choices={STATUSES}
        chosen={status}
        textOf={nameOf}
        onChoose={setPicked}
      />
      <p class="note">{t('editor.questions.moveNote')}</p>
    </FormDialog>
  );
}

function textOf({ wordings }: ManagedQuestion): string {
  return inLanguage(wordings, language.value).text;
}
