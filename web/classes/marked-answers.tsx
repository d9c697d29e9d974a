import type { ComponentChildren, JSX } from 'preact';
import type { Schemas } from '../client/api';
import { t } from '../core/translate';
import { Icon } from '../ui/icon';
import type { Question } from './api';
import { Prompt, Rows, shownAnswer } from './parts';

interface Props {
  readonly paper: Schemas['MarkedPaper'];
  readonly language: string;
  /** Gives the teacher's buttons for one answer. */
  readonly actionsOf?: (index: number) => ComponentChildren;
}

export function MarkedAnswers({ paper, language, actionsOf }: Props): JSX.Element {
  const headings = [
    t('classes.paper.question'),
    t('classes.paper.given'),
    t('classes.paper.expected'),
    ...(actionsOf ? [''] : []),
  ];
  return (
    <Rows label={t('classes.paper.title')} class="paper" headings={headings}>
      {paper.questions.map((question, index) => {
        const { text, lateText, isAfterRelease, isRight } = paper.answers[index]!;
        return (
          <tr key={index}>
            <td class="asked">
              <Prompt {...{ question, language }} />
            </td>
            <td class={isRight ? 'right' : 'wrong'}>
              <Icon name={isRight ? 'tick' : 'cross'} />{' '}
              <span class="spoken">
                {t(isRight ? 'classes.paper.right' : 'classes.paper.wrong')}
              </span>
              <bdi>{shownAnswer(question, text, language) || t('none')}</bdi>
              {lateText && (
                <small class="note">
                  {t(isAfterRelease ? 'classes.paper.afterRelease' : 'classes.paper.late', {
                    text: shownAnswer(question, lateText, language),
                  })}
                </small>
              )}
            </td>
            <td>
              <RightAnswers {...{ question, language }} />
            </td>
            {actionsOf && <td class="actions">{actionsOf(index)}</td>}
          </tr>
        );
      })}
    </Rows>
  );
}

export function RightAnswers({
  question,
  language,
}: {
  readonly question: Question;
  readonly language: string;
}): JSX.Element {
  const [expected, ...others] = [...question.answers, ...(question.accepted ?? [])].map((text) =>
    shownAnswer(question, text, language),
  );
  return (
    <>
      <bdi>{expected}</bdi>
      {others.length > 0 && (
        <small class="note">{t('classes.paper.also', { texts: others.join(', ') })}</small>
      )}
    </>
  );
}
