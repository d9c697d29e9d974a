import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/translate';
import { describeRun } from '../../field/describe-run';
import { FieldScreen } from '../../field/field-screen';
import { connectKeyboard } from '../../field/keyboard-controls';
import type { ConnectMoves, MoveSource } from '../../field/move-source';
import { showInPageHook } from '../../field/page-hook';
import { stopSpeaking } from '../../stage/sound/speech';
import { belongsToIme } from '../../ui/keys';
import { Screen } from '../../ui/screen';
import type { SavedStage } from '../data/saved-stage';
import { paletteOf } from '../parts';
import { openStageFor } from '../view/open-stage-for';
import { Advice } from './advice';
import { Buttons, Legend, WaveStatus } from './bars';
import { Overlays } from './overlays';
import { StageRun } from './stage-run';
import './play.css';

/** Loads the fonts and pictures that a stage needs, and gives its scene. */
export async function openPlayScene(
  saved: SavedStage,
  onClosed: (ended: SavedStage) => void,
): Promise<JSX.Element> {
  const stage = await openStageFor(saved.setup);
  return <PlayScene create={() => new StageRun(saved, stage)} onClosed={onClosed} />;
}

interface Props {
  readonly create: () => StageRun;
  readonly onClosed: (ended: SavedStage) => void;
}

function PlayScene({ create, onClosed }: Props): JSX.Element {
  const [run] = useState(create);
  const { controller, saved } = run;
  const phase = controller.phase.value;
  useLayoutEffect(() => {
    void run.closed.then(onClosed);
    return showInPageHook(() => describeRun(controller, run.view.particleCount));
  }, []);
  useLayoutEffect(() => {
    if (phase === 'running' && controller.snapshot().tick > 0) run.sayAgain();
    if (phase !== 'paused') return;
    run.save();
    stopSpeaking();
  }, [phase]);
  const isResting = phase === 'paused' || phase === 'closing';
  return (
    <div
      class="campaign-stage"
      data-palette={paletteOf(saved.setup.district)}
      data-mode={saved.setup.mode}
    >
      <Screen
        mood={isResting ? 'rest' : controller.hud.fever.value ? 'fever' : 'play'}
        seed={saved.setup.district}
      >
        <FieldScreen
          run={controller}
          connectMoves={connectStageKeys(run)}
          legend={<Legend run={run} />}
          status={<WaveStatus run={run} />}
          buttons={<Buttons run={run} />}
          endingNote={t('campaign.endingNote')}
        >
          <Overlays run={run} />
          <Advice news={run.news} />
        </FieldScreen>
      </Screen>
    </div>
  );
}

/** The arrow keys are used, because they type nothing and are the same in every keyboard layout. */
function connectStageKeys(run: StageRun): ConnectMoves {
  return (controller, textBox, signal): MoveSource => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const actions: Partial<Record<string, () => void>> = {
        ArrowUp: run.hint,
        ArrowDown: run.sayAgain,
        ArrowRight: controller.text === '' ? run.skipCard : undefined,
      };
      const act = actions[event.key];
      if (
        !act ||
        controller.phase.peek() !== 'running' ||
        belongsToIme(event) ||
        event.altKey ||
        event.metaKey
      )
        return;
      event.preventDefault();
      if (!event.repeat) act();
    };
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('pagehide', run.save, { signal });
    signal.addEventListener('abort', run.save);
    return connectKeyboard(controller, textBox, signal);
  };
}
