import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type InLanguage, inLanguage } from '../../../engine/study';
import { LANGUAGES } from '../../app/languages';
import { language } from '../../app/settings/settings';
import { t } from '../../app/translate';
import { Segments } from '../../ui/segments';
import { languageName } from '../texts';

export interface Editing<T> {
  readonly all: readonly T[];
  /** The one whose language is chosen. */
  readonly shown: T;
  /** Changes it, and any others that `isAlso` picks. */
  readonly change: (changes: Partial<T>, isAlso?: (other: T) => boolean) => void;
  /** Chooses, adds and removes languages. */
  readonly bar: JSX.Element;
}

/** Texts in several languages, edited one at a time. A new language begins as a copy to translate. */
export function useLanguages<T extends InLanguage>(first: readonly T[]): Editing<T> {
  const [all, setAll] = useState(first);
  const [tag, setTag] = useState(inLanguage(first, language.peek()).lang);
  const shown = inLanguage(all, tag);
  const lacking = LANGUAGES.filter((one) => !all.some(({ lang }) => lang === one));
  const add = (select: HTMLSelectElement): void => {
    setAll([...all, { ...shown, lang: select.value }]);
    setTag(select.value);
    select.value = '';
  };
  const bar = (
    <div class="tools languages">
      <Segments
        legend={t('settings.language')}
        choices={all.map(({ lang }) => lang)}
        chosen={shown.lang}
        textOf={(lang) => (lang ? languageName(lang) : t('editor.anyLanguage'))}
        onChoose={setTag}
      />
      {lacking.length > 0 && (
        <select
          class="select"
          aria-label={t('editor.addLanguage')}
          onChange={(event) => add(event.currentTarget)}
        >
          <option value="">{t('editor.addLanguage')}</option>
          {lacking.map((one) => (
            <option key={one} value={one}>
              {languageName(one)}
            </option>
          ))}
        </select>
      )}
      {all.length > 1 && (
        <button
          type="button"
          class="quiet-button"
          onClick={() => setAll(all.filter((one) => one !== shown))}
        >
          {t('editor.removeLanguage')}
        </button>
      )}
    </div>
  );
  const change: Editing<T>['change'] = (changes, isAlso): void =>
    setAll((now) =>
      now.map((one) => (one.lang === shown.lang || isAlso?.(one) ? { ...one, ...changes } : one)),
    );
  return { all, shown, change, bar };
}
