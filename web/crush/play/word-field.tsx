import type { JSX, RefObject } from 'preact';
import { inCapitals, placeOf, type Scored, textOf } from '../../../engine/crush';
import { t } from '../../app/translate';
import type { Lexicon } from '../data/kit';
import type { Controls } from './controls';

/** No grid has more cells. */
const MAX_LETTERS = 100;

interface Props {
  readonly controls: Controls;
  readonly input: RefObject<HTMLInputElement>;
}

/** The word that is being typed or dragged, and a line that says what will happen, or has. */
export function WordField({ controls, input }: Props): JSX.Element {
  const { tracer, aim, session } = controls;
  const game = session.table.game.value;
  const typed = tracer.typed.value;
  const isLost = typed !== '' && tracer.paths.value.length === 0;
  const { text, isBad } = statusOf(controls);
  return (
    <form
      class="word-field"
      onSubmit={(event) => {
        event.preventDefault();
        void tracer.submit();
      }}
    >
      <input
        class="text-box"
        ref={input}
        lang={game.dictionary.language}
        aria-label={t('play.typeHere')}
        aria-describedby="crush-status"
        aria-invalid={isLost}
        value={typed || textOf(game, tracer.dragged.value)}
        maxLength={MAX_LETTERS}
        onInput={(event) => {
          aim.take();
          tracer.type(event.currentTarget.value.replace(/\s/g, ''));
        }}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      {aim.joker.value && (
        <div class="buttons">
          <button type="button" class="button small primary" onClick={() => void aim.confirm()}>
            {t('crush.play.use')}
          </button>
          <button type="button" class="button small" onClick={() => aim.take()}>
            {t('cancel')}
          </button>
        </div>
      )}
      <p id="crush-status" class={isBad ? 'note bad' : 'note'} role="status">
        {text}
      </p>
    </form>
  );
}

function statusOf({ tracer, aim, session }: Controls): { text: string; isBad?: boolean } {
  const [notice, joker, game] = [session.notice.value, aim.joker.value, session.table.game.value];
  const { language } = game.dictionary;
  if (session.waitingFor.value === 'look_up') return { text: t('crush.play.lookingUp') };
  if (notice) return { text: t(`crush.notices.${notice}`), isBad: true };
  if (joker) {
    const step =
      aim.first.value === undefined ? t(`crush.jokers.${joker}.use`) : t('crush.play.second');
    const [row, column] = placeOf(aim.cursor.value, game.setup.side);
    const place = t('crush.play.place', { row: row + 1, column: column + 1 });
    return { text: aim.needsCell.value ? `${step} ${place}` : step };
  }
  if (tracer.typed.value !== '') {
    const paths = tracer.paths.value.length;
    if (paths === 0) return { text: t('crush.notices.no_path'), isBad: true };
    const path = tracer.choice.value + 1;
    return { text: paths > 1 ? t('crush.play.paths', { path, paths }) : t('crush.play.submit') };
  }
  if (tracer.dragged.value.length > 0) return { text: t('crush.play.release') };

  const events = session.table.lastMove.value;
  const [first] = events;
  if (first?.type === 'miss') {
    return { text: t('crush.play.miss', { word: inCapitals(first.text, language) }), isBad: true };
  }
  const news = events.flatMap((event) => {
    if (event.type === 'power') return `${t(`crush.powers.${event.power}.name`)}!`;
    return event.type === 'reshuffle' ? t('crush.play.reshuffled') : [];
  });
  if (first?.type === 'path') news.push(...describeWord(first.scored, session.table.kit));
  return { text: news.length > 0 ? [...new Set(news)].join(' ') : t('crush.play.how') };
}

/** On a phone the panel that has all this is out of sight. */
function describeWord(
  { word, combo, subWords }: Scored,
  { dictionary, meanings }: Lexicon,
): string[] {
  const meaning = meanings.get(word)?.meaning;
  const inside = subWords.map((part) => inCapitals(part.word, dictionary.language));
  return [
    ...(meaning ? [`${inCapitals(word, dictionary.language)}: ${meaning}.`] : []),
    ...(combo > 1 ? [`${t('play.combo')} ${combo}: ${inside.join(', ')}`] : []),
  ];
}
