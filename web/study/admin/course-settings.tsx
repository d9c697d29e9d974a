import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Name, Topic } from '../../../engine/study';
import { checkCourse } from '../../../formats/study/course';
import { Confirm } from '../../admin/controls';
import { navigate } from '../../app/router';
import { t } from '../../app/translate';
import { Form } from '../../ui/form';
import { nameOf } from '../texts';
import { courses, type ManagedCourse } from './api';
import { checked, type TabProps, Text, Tick, ToolButton } from './fields';
import { useLanguages } from './languages';
import { TopicNames } from './topic-names';

const EXAM_FIELDS = ['questions', 'minutes', 'errors'] as const;
const AMOUNT_FIELDS = ['value', 'name', 'currency'] as const;
const FLAGS = ['isOpen', 'isSample', 'fromBank'] as const;

interface Draft {
  readonly names: readonly Name[];
  readonly topics: readonly Topic[];
  readonly removedTopics: readonly string[];
  readonly flags: Record<(typeof FLAGS)[number], boolean>;
  readonly texts: Record<string, string | number>;
}

/** By course: what was changed and not saved. It outlives a look at another tab. */
const unsaved = new Map<string, Partial<Draft>>();

function draftOf(course: ManagedCourse): Draft {
  const draft = {
    names: course.names,
    topics: course.topics,
    removedTopics: [],
    flags: course,
    texts: { ...course.exam, ...course.baseAmount },
    ...unsaved.get(course.id),
  };
  return { ...draft, topics: withNewTopics(draft, course) };
}

/** An import may have given the course more since the draft was begun. */
function withNewTopics({ topics, removedTopics }: Draft, course: ManagedCourse): Topic[] {
  const seen = new Set([...topics.map(({ id }) => id), ...removedTopics]);
  return [...topics, ...course.topics.filter(({ id }) => !seen.has(id))];
}

export function CourseSettings({ course, onChange }: TabProps): JSX.Element {
  const [draft, setDraft] = useState(() => draftOf(course));
  const { topics, flags, texts } = draft;
  const edit = (changes: Partial<Draft>): void => {
    unsaved.set(course.id, { ...unsaved.get(course.id), ...changes });
    setDraft((before) => ({ ...before, ...changes }));
  };
  const names = useLanguages(draft.names);
  useLayoutEffect(() => {
    if (names.all !== draft.names) edit({ names: names.all });
  }, [names.all]);
  const setTopics = (next: readonly Topic[]): void => {
    const gone = topics.map(({ id }) => id).filter((id) => !next.some((one) => one.id === id));
    edit({ topics: next, removedTopics: [...draft.removedTopics, ...gone] });
  };
  const [news, setNews] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const field = (name: string, label: string): JSX.Element => (
    <Text
      key={name}
      label={label}
      value={String(texts[name])}
      onText={(text) => edit({ texts: { ...texts, [name]: text } })}
    />
  );
  const numberOf = (name: string): number =>
    Number(/^\d+$/.exec(String(texts[name]).replace(/\s/g, ''))?.[0]);

  const save = async (): Promise<void> => {
    setNews('');
    const exam = Object.fromEntries(EXAM_FIELDS.map((name) => [name, numberOf(name)]));
    const baseAmount = { ...texts, value: numberOf('value') };
    const sent = unsaved.get(course.id);
    const latest = (await courses.list()).find(({ id }) => id === course.id) ?? course;
    const fields = { names: names.all, topics: withNewTopics(draft, latest), exam, baseAmount };
    const settings = checked(() => checkCourse({ ...flags, ...fields }));
    await courses.save(course.id, { ...settings, isOpen: flags.isOpen });
    if (unsaved.get(course.id) === sent) {
      unsaved.delete(course.id);
      setDraft({ ...draft, topics: settings.topics, removedTopics: [] });
    }
    setNews(t('admin.saved', { name: nameOf(settings.names) }));
    onChange();
  };

  const remove = async (): Promise<void> => {
    await courses.delete(course.id);
    unsaved.delete(course.id);
    navigate('admin/study');
  };
  const isUnsaved = unsaved.has(course.id);

  return (
    <div class="course-settings">
      <Form
        action={t('admin.save')}
        onSubmit={save}
        beside={
          <>
            <ToolButton text={t('editor.settings.delete')} onClick={() => setDeleting(true)} />
            <p class={isUnsaved ? 'note' : 'note done'} role="status">
              {isUnsaved ? t('editor.settings.unsaved') : news}
            </p>
          </>
        }
      >
        <h3>{t('study.ways.exam')}</h3>
        <div class="pair">{EXAM_FIELDS.map((name) => field(name, t(`study.exam.${name}`)))}</div>
        <h3>{t('study.fines.title')}</h3>
        <div class="pair">
          {AMOUNT_FIELDS.map((name) => field(name, t(`editor.settings.amount.${name}`)))}
        </div>
        {FLAGS.map((flag) => (
          <Tick
            key={flag}
            checked={flags[flag]}
            onTick={(on) => edit({ flags: { ...flags, [flag]: on } })}
          >
            {t(`editor.settings.${flag}`)}
          </Tick>
        ))}
        <h3>{t('editor.settings.names')}</h3>
        {names.bar}
        <div class="pair">
          <Text
            label={t('editor.title')}
            value={names.shown.title}
            onText={(title) => names.change({ title })}
          />
          <Text
            label={t('editor.settings.about')}
            value={names.shown.about}
            onText={(about) => names.change({ about })}
          />
        </div>
        <TopicNames lang={names.shown.lang} {...{ topics, setTopics }} />
      </Form>
      {isDeleting && (
        <Confirm
          title={t('admin.deleteTitle', { name: nameOf(course.names) })}
          action={t('lists.delete')}
          onYes={remove}
          onClose={() => setDeleting(false)}
        >
          {t('editor.settings.deleteText')}
        </Confirm>
      )}
    </div>
  );
}
