import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isWordSource } from '../client/word-sources';
import { address, navigate } from '../core/router';
import { t } from '../core/translate';
import { Screen } from '../ui/screen';
import { useStored } from '../ui/use-stored';
import { PLAY_PATH, TRAINING_PATH } from './addresses';
import { changeChoices, readRecord } from './data/choices';
import { readSavedStage } from './data/saved-stage';
import { FirstVisit } from './first-visit/first-visit';
import { TrainingPage } from './keyboard/training-page';
import { MapPage } from './map/map-page';
import { StagePage } from './stage-page';
import '../ui/form.css';
import '../words/words.css';
import './campaign.css';
import '../ui/locales';
import '../words/locales';
import './locales';

export function Page(): JSX.Element {
  const saved = address.value.path === PLAY_PATH ? readSavedStage() : undefined;
  return saved ? <StagePage key={saved.id} opened={saved} /> : <Menus />;
}

function Menus(): JSX.Element {
  const { path, query } = address.value;
  const record = useStored(readRecord);
  const source = query.get('source') ?? '';
  // Homework names its words too, and starts at once. A unit is then played alone, wherever it is in its pack.
  const [homework, setHomework] = useState(query.get('homework'));
  useLayoutEffect(() => {
    if (homework === null) return;
    if (isWordSource(homework)) void changeChoices({ source: homework });
    navigate(path, 'replaceState');
  }, []);
  const isAwaited =
    homework !== null && isWordSource(homework) && record?.choices.source !== homework;
  const onStarted = homework === null ? undefined : (): void => setHomework(null);
  // A link may name the words to play. They are then the player's choice, like any other.
  useLayoutEffect(() => {
    if (isWordSource(source))
      void changeChoices({ source: source.replace(/^unit-([^.]+).*/, 'pack-$1') });
    if (source || path === PLAY_PATH) navigate('campaign', 'replaceState');
  }, [path, source]);
  return (
    <Screen mood="dim">
      {!record || isAwaited ? (
        <main class="card-page">
          <h1 class="note">{t('loading')}</h1>
        </main>
      ) : path === TRAINING_PATH ? (
        <TrainingPage record={record} onAutoStart={onStarted} />
      ) : record.choices.source && record.choices.clueLanguage ? (
        <MapPage record={record} sourceId={record.choices.source} onAutoStart={onStarted} />
      ) : (
        <FirstVisit choices={record.choices} />
      )}
    </Screen>
  );
}
