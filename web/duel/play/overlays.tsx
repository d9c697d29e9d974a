import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../core/translate';
import { ChoiceButton } from './choice-button';
import type { Controls } from './controls';

interface Props {
  readonly controls: Controls;
}

/** Covers the rows between two friends' turns, until the next player is ready. */
export function HandOver({ controls }: Props): JSX.Element {
  const { controller } = controls;
  const { turn } = controller.match.value.duel;
  return (
    <div class="curtain" data-player={turn}>
      <h2>{controller.nameOf(turn)}</h2>
      <p>{t('duel.play.handOver')}</p>
      <ChoiceButton controls={controls} choice="ready" class="button primary">
        {t('duel.play.ready')}
      </ChoiceButton>
    </div>
  );
}

/** The children are its buttons. */
export function Ending({
  controls: { controller },
  note,
  children,
}: Props & { readonly note?: string | false; readonly children: ComponentChildren }): JSX.Element {
  const { match, outcome, loser, humans } = controller;
  const ending = outcome.value!;
  const winner = typeof ending === 'number' ? ending : undefined;
  const title = (): string => {
    if (!winner) return t('duel.end.draw');
    if (humans.length === 1) {
      return t(humans[0] === winner ? 'duel.end.victory' : 'duel.end.defeat');
    }
    return t('duel.end.wins', { name: controller.nameOf(winner) });
  };
  const how = typeof ending === 'string' ? ending : loser.value ? 'conceded' : 'fell';
  return (
    <div class="curtain ending" data-player={winner} role="alert">
      <h2>{title()}</h2>
      <p>
        {t(`duel.end.${how}`, { round: match.value.duel.round })} {note}
      </p>
      <div class="buttons">{children}</div>
    </div>
  );
}
