import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Course } from '../../engine/study';
import { changeSettings } from '../client/stored-settings';
import { settings } from '../core/settings/settings';
import { t } from '../core/translate';
import { TextSizeSelect, ThemeButton } from '../ui/reading-screen';
import { languageName } from './texts';

export function ReadingControls({ course }: { readonly course?: Course }): JSX.Element {
  return (
    <footer class="reading-controls">
      {course && <LanguageChoice course={course} />}
      <TextSizeSelect />
      <ThemeButton />
    </footer>
  );
}

function LanguageChoice({ course }: { readonly course: Course }): JSX.Element {
  const chosen = settings.value.studyLanguage;
  const offered = useMemo(() => languagesOf(course), [course]);
  const tags = [...new Set([...offered, ...(chosen ? [chosen] : [])])];
  return (
    <label class="quiet-button">
      {t('study.language')}
      <select
        class="select"
        value={chosen ?? ''}
        onChange={(event) => changeSettings({ studyLanguage: event.currentTarget.value || null })}
      >
        <option value="">{t('study.asInterface')}</option>
        {tags.map((tag) => (
          <option key={tag} value={tag}>
            {languageName(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}

function languagesOf({ questions, handbook, bank }: Course): string[] {
  const tags = new Set([
    ...(bank ? ['en'] : []),
    ...[...questions, ...handbook].flatMap(({ wordings }) => wordings.map(({ lang }) => lang)),
    ...(bank?.words.flatMap(({ translations = {} }) => Object.keys(translations)) ?? []),
  ]);
  return [...tags].filter(Boolean).flatMap((tag) => (tag === 'uz' ? [tag, 'uz-Cyrl'] : tag));
}
