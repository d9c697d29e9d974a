import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Player } from '../../../engine/duel';
import { t } from '../../core/translate';
import { Segments } from '../../ui/segments';
import { BotDriver } from './bot-driver';
import { ChoiceButton } from './choice-button';
import type { DuelController } from './controller';
import { Controls, SPEEDS } from './controls';
import { Ending } from './overlays';
import { TableScene } from './table-scene';

/** Shows a duel that is played on this computer, and lets its bots move. */
export function PlayScene({ controller }: { readonly controller: DuelController }): JSX.Element {
  const controls = useMemo(() => new Controls(controller), [controller]);
  const bots = useMemo(() => new BotDriver(controller), [controller]);
  const { turn } = controller.match.value.duel;
  const words = controller.saved.typed.length;
  const onFrame = (elapsedMs: number, stepMs: number, mayMove: boolean): void => {
    controller.passTime(elapsedMs);
    bots.frame(stepMs * controls.speed.peek(), mayMove);
  };
  const onLeave = (): void => {
    controller.leave();
    if (!controller.hasPersonMoved) controls.choose('set-up');
  };
  const ending = controller.outcome.value && (
    <Ending controls={controls} note={words > 0 && t('duel.end.typed', { words })}>
      <ChoiceButton controls={controls} choice="again" class="button primary">
        {t('result.playAgain')}
      </ChoiceButton>
      <ChoiceButton controls={controls} choice="set-up" class="button">
        {t('result.newGame')}
      </ChoiceButton>
    </Ending>
  );
  return (
    <TableScene
      {...{ controls, onFrame, ending }}
      autosaved={controller}
      leave={{ note: leaveNoteOf(controller, turn), onLeave }}
    >
      {controller.humans.length === 0 && (
        <Segments
          legend={t('replay.speed')}
          choices={SPEEDS}
          chosen={controls.speed.value}
          textOf={(speed) => (speed === 0 ? t('play.pause') : `×${speed}`)}
          onChoose={(speed) => (controls.speed.value = speed)}
        />
      )}
    </TableScene>
  );
}

function leaveNoteOf(controller: DuelController, turn: Player): string {
  const { humans, hasPersonMoved } = controller;
  if (humans.length === 0) return t('duel.play.leaveWatched');
  if (!hasPersonMoved) return t('duel.play.leaveUnplayed');
  if (humans.length === 1) return t('duel.play.leave');
  return t('duel.play.leaveFriend', { name: controller.nameOf(turn) });
}
