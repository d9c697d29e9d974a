import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { stageSetupOf } from '../../../engine/live';
import { bareEntry, type DetailedWord, inListedSense } from '../../../engine/words/vocabulary';
import type { OpenSeat } from '../../../formats/live/seat-link';
import { paletteOf } from '../../campaign/parts';
import { Advice } from '../../campaign/play/advice';
import { HintButton } from '../../campaign/play/hint-button';
import { openStageFor } from '../../campaign/view/open-stage-for';
import { Failure } from '../../client/failure';
import { lookUp } from '../../client/vocabulary';
import { t } from '../../core/translate';
import { describeRun } from '../../field/describe-run';
import { FieldScreen } from '../../field/field-screen';
import { connectTextBox } from '../../field/keyboard-controls';
import type { ConnectMoves } from '../../field/move-source';
import { showInPageHook } from '../../field/page-hook';
import { belongsToIme } from '../../ui/keys';
import { Screen } from '../../ui/screen';
import { RoundControls } from '../host/round-controls';
import { coloured, Hold, teamName, Timer } from '../parts';
import type { OwnSeat } from '../room/own-seat';
import type { RoomSession } from '../room/room-session';
import { SeatRun } from './seat-run';
import '../../campaign/campaign.css';
import '../../campaign/play/play.css';

/** Loads the fonts and pictures that a round needs, and gives the seat's scene. */
export async function openSeatScene(
  session: RoomSession,
  seat: OwnSeat,
  open: OpenSeat,
): Promise<JSX.Element> {
  const [stage, details] = await Promise.all([
    openStageFor(stageSetupOf(open.setup)),
    findPictures(open),
  ]);
  return (
    <SeatScene
      {...{ session, seat, open }}
      create={() => new SeatRun(session, seat, open, stage, details)}
    />
  );
}

async function findPictures({ setup: { words } }: OpenSeat): Promise<(DetailedWord | undefined)[]> {
  const pictured = words.filter(({ clue }) => clue?.kind === 'picture');
  const found = await lookUp(pictured.map(({ text, entry }) => entry ?? bareEntry(text)));
  if (found.length > 0 && !found.some((word) => inListedSense(word).picture))
    throw new Failure('unreachable');
  return words.map((word) => found[pictured.indexOf(word)]);
}

interface Props {
  readonly session: RoomSession;
  readonly seat: OwnSeat;
  readonly open: OpenSeat;
  readonly create: () => SeatRun;
}

function SeatScene({ session, seat, open, create }: Props): JSX.Element {
  const [run] = useState(create);
  const view = session.view.value!;
  useLayoutEffect(() => showInPageHook(() => describeRun(run, run.view.particleCount)), []);
  const legend = (
    <div class="stage-legend">
      <h1 class="label">
        <bdi>{view.seat?.name}</bdi> · {open.setup.title}
      </h1>
    </div>
  );
  return (
    <div class="campaign-stage" data-palette={paletteOf(session.round.value!.number)}>
      <Screen mood={run.phase.value === 'paused' ? 'rest' : run.hud.fever.value ? 'fever' : 'play'}>
        <FieldScreen
          run={run}
          connectMoves={connectKeys(run)}
          legend={legend}
          status={<Timer session={session} addedSeconds={seat.addedSeconds.value} />}
          gauge={<Place {...{ seat, open }} />}
          buttons={
            <>
              <HintButton status={run.news.status.value} onHint={run.hint} />
              {view.host && <RoundControls session={session} look="quiet-button" />}
            </>
          }
        >
          <Advice news={run.news} />
          <Hold session={session} />
          <p class="spoken" aria-live="polite">
            {run.news.status.value.clue}
          </p>
        </FieldScreen>
      </Screen>
    </div>
  );
}

function Place({ seat, open: { setup, team } }: Pick<Props, 'seat' | 'open'>): JSX.Element {
  const position = seat.position.value;
  return (
    <p class="reading live-place">
      {setup.game === 'teams' && <b style={coloured(team)}>{teamName(team)}</b>}
      {position && (
        <>
          <span class="label">
            {t(setup.game === 'boss' ? 'live.games.boss.name' : 'live.place')}
          </span>
          <span class="figure">
            {position.bossPercent === undefined
              ? (position.teamPlace ?? position.place)
              : t('percent', { value: position.bossPercent })}
          </span>
        </>
      )}
    </p>
  );
}

function connectKeys(run: SeatRun): ConnectMoves {
  return (_run, textBox, signal) => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'ArrowUp' || belongsToIme(event)) return;
      event.preventDefault();
      if (!event.repeat) run.hint();
    };
    window.addEventListener('keydown', onKeyDown, { signal });
    return connectTextBox(run, textBox, signal);
  };
}
