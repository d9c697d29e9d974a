import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Topic } from '../../../engine/study';
import { checkCourse } from '../../../formats/study/course';
import { Confirm, RowButton } from '../../admin/controls';
import { navigate } from '../../app/router';
import { t } from '../../app/translate';
import { randomId } from '../../client/database';
import { Form } from '../../ui/form';
import { nameOf } from '../texts';
import { courses } from './api';
import { checked, type TabProps, Text, Tick, ToolButton } from './fields';
import { useLanguages } from './languages';

const EXAM_FIELDS = ['questions', 'minutes', 'errors'] as const;
const AMOUNT_FIELDS = ['value', 'name', 'currency'] as const;
const FLAGS = ['isOpen', 'isSample', 'fromBank'] as const;

export function CourseSettings({ course, onChange }: TabProps): JSX.Element {
  const names = useLanguages(course.names);
  const [topics, setTopics] = useState<readonly Topic[]>(course.topics);
  const [flags, setFlags] = useState<Record<(typeof FLAGS)[number], boolean>>(course);
  const [texts, setTexts] = useState<Record<string, string | number>>(() => ({
    ...course.exam,
    ...course.baseAmount,
  }));
  const [news, setNews] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const field = (name: string, label: string): JSX.Element => (
    <Text
      key={name}
      label={label}
      value={String(texts[name])}
      onText={(text) => setTexts({ ...texts, [name]: text })}
    />
  );
  const numberOf = (name: string): number =>
    Number(/^\d+$/.exec(String(texts[name]).replace(/\s/g, ''))?.[0]);

  const save = async (): Promise<void> => {
    setNews('');
    const exam = Object.fromEntries(EXAM_FIELDS.map((name) => [name, numberOf(name)]));
    const baseAmount = { ...texts, value: numberOf('value') };
    const settings = checked(() =>
      checkCourse({ ...flags, names: names.all, topics, exam, baseAmount }),
    );
    await courses.save(course.id, { ...settings, isOpen: flags.isOpen });
    setNews(t('admin.saved', { name: nameOf(settings.names) }));
    onChange();
  };

  return (
    <div class="course-settings">
      <Form
        action={t('admin.save')}
        onSubmit={save}
        beside={
          <>
            <ToolButton text={t('editor.settings.delete')} onClick={() => setDeleting(true)} />
            <p class="note done" role="status">
              {news}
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
            onTick={(on) => setFlags({ ...flags, [flag]: on })}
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
        <Topics lang={names.shown.lang} {...{ topics, setTopics }} />
      </Form>
      {isDeleting && (
        <Confirm
          title={t('admin.deleteTitle', { name: nameOf(course.names) })}
          action={t('lists.delete')}
          onYes={() => courses.delete(course.id).then(() => navigate('admin/study'))}
          onClose={() => setDeleting(false)}
        >
          {t('editor.settings.deleteText')}
        </Confirm>
      )}
    </div>
  );
}

/** Their names in one language. One that is emptied there falls back on another. */
function Topics(props: {
  readonly lang: string;
  readonly topics: readonly Topic[];
  readonly setTopics: (topics: readonly Topic[]) => void;
}): JSX.Element {
  const { lang, topics, setTopics } = props;
  const rename = (topic: Topic, title: string): void => {
    const others = topic.names.filter((name) => name.lang !== lang);
    const names = title === '' && others.length > 0 ? others : [...others, { lang, title }];
    setTopics(topics.map((one) => (one === topic ? { id: topic.id, names } : one)));
  };
  const add = (): void =>
    setTopics([...topics, { id: `topic-${randomId().slice(0, 6)}`, names: [{ lang, title: '' }] }]);
  return (
    <>
      <div class="topic-names">
        {topics.map((topic) => (
          <div key={topic.id}>
            <Text
              label={t('editor.settings.topic', { id: topic.id })}
              value={topic.names.find((name) => name.lang === lang)?.title}
              onText={(title) => rename(topic, title)}
            />
            <RowButton
              icon="cross"
              text={t('editor.settings.removeTopic')}
              subject={topic.id}
              onClick={() => setTopics(topics.filter((one) => one !== topic))}
            />
          </div>
        ))}
      </div>
      <div class="buttons">
        <ToolButton text={t('editor.settings.addTopic')} onClick={add} />
        <p class="note">{t('editor.settings.topicsNote')}</p>
      </div>
    </>
  );
}
