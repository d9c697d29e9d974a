import type { JSX } from 'preact';
import { ownTranslation, t } from '../../app/translate';
import type { RunWord } from '../play/run-setup';

export function MissedWords({ words }: { readonly words: readonly RunWord[] }): JSX.Element {
  return (
    // It scrolls, so the keyboard must be able to reach it.
    <section class="missed" aria-labelledby="missed-title" tabIndex={0}>
      <h2 class="label" id="missed-title" data-total={words.length || undefined}>
        {t('result.missed')}
      </h2>
      {words.length === 0 && <p class="note">{t('result.noneMissed')}</p>}
      <dl>
        {words.map(({ word, meaning, translations = {} }) => (
          <div key={word}>
            <dt lang="en">{word}</dt>
            <dd class="meaning" lang="en">
              {meaning}
            </dd>
            <dd class="translations">
              {/* An English interface does not tell which language is the player's own. */}
              {ownTranslation(translations) ??
                Object.entries(translations).map(([language, text]) => (
                  <span key={language} lang={language}>
                    {text}
                  </span>
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
