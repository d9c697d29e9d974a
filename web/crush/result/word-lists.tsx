import type { JSX } from 'preact';
import { byPoints, type Scored } from '../../../engine/crush';
import type { PlayableWord } from '../../../engine/words/word';
import { formatNumber, t } from '../../app/translate';
import { record } from '../../client/progress';
import { Form } from '../../ui/form';
import { WordTable } from '../../ui/word-table';
import type { Lexicon } from '../data/kit';
import { Word } from '../word';

const BEST_SHOWN = 12;
const MEANINGS_SHOWN = 5;
/** It has `words` and nothing else. */
const LEARN_EVENT = { type: 'crush.learn', v: 1 } as const;

interface Props {
  readonly words: readonly Scored[];
  readonly lexicon: Lexicon;
}

/** `words` are best first. */
export function MissedWords({ words, lexicon }: Props): JSX.Element {
  const known = entriesOf(words, lexicon).slice(0, MEANINGS_SHOWN);
  const learn = async (): Promise<string> => {
    await record({ ...LEARN_EVENT, words: { missed: known } });
    return t('crush.result.added');
  };
  return (
    <section class="panel">
      <h2>{t('crush.result.missed')}</h2>
      <Chips words={words.slice(0, BEST_SHOWN)} lexicon={lexicon} />
      {words.length === 0 && <p class="note">{t('crush.result.noneMissed')}</p>}
      {known.length > 0 && (
        <Form action={t('crush.result.learn')} tone="plain" onSubmit={learn}>
          <h3 class="label">{t('crush.result.fromBank')}</h3>
          <WordTable words={known} />
        </Form>
      )}
    </section>
  );
}

export function FoundWords({ words, lexicon }: Props): JSX.Element {
  const best = [...words].sort(byPoints);
  const known = entriesOf(best, lexicon);
  return (
    <section class="panel">
      <h2>{t('crush.play.words')}</h2>
      <Chips words={best} lexicon={lexicon} />
      {words.length === 0 && <p class="note">{t('crush.result.noneFound')}</p>}
      {known.length > 0 && <WordTable words={known} />}
    </section>
  );
}

function Chips({ words, lexicon }: Props): JSX.Element {
  return (
    <ul class="chips">
      {words.map(({ word, points }, index) => (
        <li key={index}>
          <Word text={word} language={lexicon.dictionary.language} /> <b>{formatNumber(points)}</b>
        </li>
      ))}
    </ul>
  );
}

/** Those that the bank has, each once. */
function entriesOf(words: readonly Scored[], { meanings }: Lexicon): PlayableWord[] {
  return [...new Set(words.flatMap(({ word }) => meanings.get(word) ?? []))].map(
    ({ word, points, meaning, translations }) => ({ word, points, meaning, translations }),
  );
}
