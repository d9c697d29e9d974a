import type { JSX } from 'preact';
import { missedIn } from '../../../engine/memory/round';
import { markOf } from '../../../engine/memory/school-tests';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { Icon } from '../../ui/icon';
import { useFocus } from '../../ui/use-focus';
import { practiseNow, roundPage, sourcePage } from '../addresses';
import { useLearning } from '../use-learning';
import { senseOf } from './questions';
import type { RoundController } from './round-controller';

const MAX_NAMES_SHOWN = 20;

interface Props {
  readonly controller: RoundController;
}

export function RoundEnd({ controller }: Props): JSX.Element {
  const { round, unasked } = controller.saved.value;
  const missed = missedIn(round);
  const result = { right: round.keys.length - missed.length, total: round.keys.length };
  return (
    <>
      <div class="question-box" ref={useFocus<HTMLDivElement>()} tabIndex={-1}>
        {round.isTest && result.total > 0 && (
          <p class="mark">{t('words.round.mark', markOf(result))}</p>
        )}
        <p class="clue">
          {result.total > 0 ? t('words.round.result', result) : t('words.noneDue')}
        </p>
        {!round.isTest && result.total > 0 && <p class="note">{t('words.howLearnt')}</p>}
      </div>
      {unasked.length > 0 && (
        <p class="notice caution">
          {t('words.round.unasked', {
            words: unasked.slice(0, MAX_NAMES_SHOWN).join(', '),
            total: unasked.length,
          })}
        </p>
      )}
      <NextSteps controller={controller} missed={missed} />
      <Answers controller={controller} />
    </>
  );
}

function NextSteps({
  controller,
  missed,
}: Props & { readonly missed: readonly string[] }): JSX.Element {
  const { source } = controller;
  const { round, unasked, restOfSelection } = controller.saved.value;
  const plan = useLearning()?.plan ?? [];
  const left = (restOfSelection ?? plan).length - unasked.length;
  const goOn = (text: string, keys: readonly string[]): JSX.Element => (
    <button type="button" class="button small primary" onClick={() => practiseNow(keys, source)}>
      {text}
    </button>
  );
  return (
    <div class="buttons">
      {round.isTest && missed.length > 0 && goOn(t('words.round.practiseMissed'), missed)}
      {restOfSelection && left > 0 && goOn(t('words.round.goOn', { words: left }), restOfSelection)}
      {!round.isTest &&
        !restOfSelection &&
        round.keys.length > 0 &&
        (source !== undefined || left > 0) && (
          <Link to={roundPage('review', source)} class={`button small ${source ? '' : 'primary'}`}>
            {source ? t('words.round.learnMore') : t('words.round.goOn', { words: left })}
          </Link>
        )}
      <Link to={source ? sourcePage(source) : 'words'} class="button small">
        {t('words.round.finish')}
      </Link>
    </div>
  );
}

/** Lists each word's first answer, with the wrong ones first. */
function Answers({ controller }: Props): JSX.Element {
  const { round, typed } = controller.saved.value;
  const firsts = round.keys.map((key) => {
    const place = round.answers.findIndex(([answered]) => answered === key);
    return {
      word: controller.wordOf(key),
      isRight: round.answers[place]![1],
      answer: typed[place],
    };
  });
  return (
    <ul class="word-rows answers">
      {firsts
        .sort((a, b) => Number(a.isRight) - Number(b.isRight))
        .map(({ word, isRight, answer }) => (
          <li key={word.word}>
            <span class={isRight ? 'good' : 'again'}>
              <Icon name={isRight ? 'tick' : 'cross'} />
              <span class="spoken">
                {t(isRight ? 'words.round.right' : 'words.verdicts.again')}
              </span>
            </span>
            <b class="headword" lang="en" translate={false}>
              {word.word}
            </b>
            <span class="sense">{senseOf(word)}</span>
            {!isRight && <s translate={false}>{answer}</s>}
          </li>
        ))}
    </ul>
  );
}
