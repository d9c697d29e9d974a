import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { baseOf, type Card, type Deck, isSection } from '../../../engine/study';
import type { PlayableWord } from '../../../engine/words/word';
import { t } from '../../app/translate';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { SectionText } from '../handbook/section-text';
import { CloseButton } from '../picture';
import { inScript, Said, studyLanguage, wordingOf } from '../texts';

export function Explanation({
  deck,
  card,
}: {
  readonly deck: Deck;
  readonly card: Card;
}): JSX.Element {
  const { explanation, lang, word, rule } = card;
  return (
    <>
      {explanation && (
        <p class="explanation">
          <Said text={explanation} lang={lang} />
        </p>
      )}
      {word && <WordEntry entry={word} />}
      {rule && <Rule {...{ deck, rule }} />}
    </>
  );
}

function WordEntry({ entry }: { readonly entry: PlayableWord }): JSX.Element {
  const all = Object.entries(entry.translations ?? {});
  const own = all.filter(([tag]) => baseOf(tag) === baseOf(studyLanguage.value));
  const senses = [['en', entry.meaning ?? ''] as const, ...(own.length > 0 ? own : all)];
  return (
    <p class="explanation">
      <b lang="en">{entry.word}</b>
      {senses.map(([lang, text]) => text && [' · ', <Said key={lang} {...{ text, lang }} />])}
    </p>
  );
}

/** The section opens over the test, which would be lost by leaving. */
function Rule({ deck, rule }: { readonly deck: Deck; readonly rule: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const section = deck.course.handbook.find((entry) => entry.id === rule && isSection(entry));
  if (!section) return <p class="note">{t('study.test.rule', { rule })}</p>;
  const { title, lang } = wordingOf(section.wordings);
  return (
    <>
      <button type="button" class="quiet-button to-handbook" onClick={() => setOpen(true)}>
        <Icon name="book" />
        {t('study.test.inHandbook', { title: inScript(title, lang) })}
      </button>
      {isOpen && (
        <Dialog title={<Said text={title} lang={lang} />} wide onClose={() => setOpen(false)}>
          {(close) => (
            <>
              <CloseButton onClick={close} />
              {deck.course.isSample && <p class="sample-mark">{t('study.sample')}</p>}
              <SectionText {...{ deck, section }} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
