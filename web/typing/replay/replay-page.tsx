import './replay.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RULES_VERSIONS } from '../../../engine/typing';
import { type Replay, REPLAY_VERSION } from '../../../formats/typing/replay';
import { Awaited } from '../../app/awaited';
import { address, navigate } from '../../app/router';
import { fetchReplay } from '../../client/api';
import { Failure } from '../../client/failure';
import type { Flow } from '../flow';
import { prepareStage } from '../play/prepare-run';
import { FilePicker } from './file-picker';
import { RaceCard } from './race-card';
import { WatchScene } from './watch-scene';

interface Props {
  readonly flow: Flow;
  /** `replays`, `replays/ID` or `replays/ID/race`. */
  readonly path: string;
}

export function ReplayPage({ flow, path }: Props): JSX.Element {
  const [, idText, purpose] = path.split('/');
  const id = idText === undefined ? undefined : Number(idText);
  // The admin may watch what is hidden from others.
  const asAdmin = address.value.query.has('admin');
  const [opened, setOpened] = useState<Replay>();
  const [racing, setRacing] = useState(purpose === 'race');

  const show = (replay: Replay): JSX.Element =>
    racing ? (
      <RaceCard flow={flow} ghost={replay} onWatch={() => setRacing(false)} />
    ) : (
      <Awaited load={() => prepareStage(replay.deck)}>
        {(stage) => (
          <WatchScene
            stage={stage}
            replay={replay}
            id={asAdmin ? undefined : id}
            onRace={() => setRacing(true)}
          />
        )}
      </Awaited>
    );
  if (id !== undefined) return <Awaited load={() => fetchPlayable(id, asAdmin)}>{show}</Awaited>;
  return opened ? show(opened) : <FilePicker onOpen={setOpened} />;
}

async function fetchPlayable(id: number, asAdmin: boolean): Promise<Replay> {
  const replay = await fetchReplay(id, asAdmin).catch((error: unknown) => {
    // It is the admin who must sign in, and not a player.
    if (Failure.from(error).code === 'signed_out') navigate('admin/rankings', 'replaceState');
    throw error;
  });
  if (replay.version === REPLAY_VERSION && RULES_VERSIONS.includes(replay.rulesVersion))
    return replay;
  throw new Failure('old_page');
}
