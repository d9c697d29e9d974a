import type { JSX } from 'preact';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { SourceSelect } from '../../lists/source-select';
import { useDraft } from '../../ui/use-draft';
import { testOf } from '../addresses';

/** A course of words can ask the words of any list, pack or unit. */
export function WordChoice({ course }: { readonly course: string }): JSX.Element {
  const { value: source, set } = useDraft('choice.study.words.1', '');
  return (
    <section class="panel stack" aria-label={t('study.ways.words')}>
      <div class="buttons word-source">
        <label class="label" for="study-words">
          {t('study.ways.words')}
        </label>
        <SourceSelect
          id="study-words"
          source={source}
          ownOptions={[['', t('wordSources.choose')]]}
          onChoose={set}
        />
        {source && (
          <Link to={testOf(course, 'words', source)} class="button small primary">
            {t('start.start')}
          </Link>
        )}
      </div>
      <p class="note">
        {t('study.home.howLearnt')}{' '}
        <Link to="words" class="button small">
          {t('myWords')}
        </Link>
      </p>
    </section>
  );
}
