import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  BOSS_STAGE,
  type CampaignRecord,
  districtsOf,
  ENOUGH_FOR_PATROL,
  frontierOf,
  nextStage,
  starsAt,
  TRAINING_BELOW_WPM,
} from '../../../engine/campaign';
import { countLearnt } from '../../../engine/memory/remembered-word';
import { loadSource, nameOf, type WordSource } from '../../client/word-sources';
import { Link } from '../../core/router';
import { t } from '../../core/translate';
import { GuestStorageNotice } from '../../ui/guest-storage-notice';
import { Icon } from '../../ui/icon';
import { useTask } from '../../ui/task';
import { useStored } from '../../ui/use-stored';
import { Waiting } from '../../words/parts';
import { keysOf, type Learning, useLearning } from '../../words/use-learning';
import { TRAINING_PATH } from '../addresses';
import { preparePatrol, prepareStage, readDueWords } from '../data/prepare-stage';
import { type AutoStart, useStarter } from '../data/use-starter';
import { CityMap } from './city-map';
import { DistrictPanel } from './district-panel';
import { MainButton } from './main-button';
import { Options } from './options';
import './map.css';

interface Props extends AutoStart {
  readonly record: CampaignRecord;
  readonly sourceId: string;
}

export function MapPage({ record, sourceId, onAutoStart }: Props): JSX.Element {
  const task = useTask(() => loadSource(sourceId), [sourceId]);
  const learning = useLearning();
  const due = useStored(
    async () => learning && (await readDueWords(record, learning)).length,
    [learning],
  );
  const state = task.state.value;
  return (
    <main class="campaign-map">
      {state.status === 'done' && learning && due !== undefined ? (
        <City
          key={sourceId}
          record={record}
          source={state.value}
          learning={learning}
          due={due}
          onAutoStart={onAutoStart}
        />
      ) : (
        <header>
          <h1>{t('campaign.title')}</h1>
          <Waiting task={task} />
        </header>
      )}
      <footer>
        <Options choices={record.choices} />
        <GuestStorageNotice />
      </footer>
    </main>
  );
}

interface CityProps extends AutoStart {
  readonly record: CampaignRecord;
  readonly source: WordSource;
  readonly learning: Learning;
  readonly due: number;
}

function City({ record, source, learning, due, onAutoStart }: CityProps): JSX.Element {
  const districts = useMemo(() => districtsOf(source), [source]);
  const keys = useMemo(() => keysOf(source), [source]);
  const next = nextStage(record, districts);
  const [chosen = next.district, setChosen] = useState<typeof next.district>();
  const { start, notice } = useStarter({ onAutoStart }, () => prepareStage(source, next));
  const frontier = frontierOf(record, districts);
  const isPatrolFirst = due >= ENOUGH_FOR_PATROL;
  const isBeginner = (record.choices.wpm ?? Infinity) < TRAINING_BELOW_WPM;
  return (
    <>
      <header>
        <h1>
          <bdi>{nameOf(source.title)}</bdi>
        </h1>
        <p class="note">
          {t('campaign.map.summary', {
            learnt: countLearnt(keys.map((key) => learning.memory.words.get(key))),
            freed: districts.filter(
              (district) => starsAt(record, { district, stage: BOSS_STAGE }) > 0,
            ).length,
            districts: districts.length,
          })}
        </p>
      </header>
      <CityMap
        {...{ record, districts, frontier, chosen, learning }}
        next={next.district}
        onChoose={setChosen}
      />
      <div class="side">
        <DistrictPanel
          {...{ record, frontier, learning }}
          district={chosen}
          isMain={!isPatrolFirst}
          onPlay={(place) => start(() => prepareStage(source, place))}
        />
        {notice}
        <section class="panel patrol" aria-labelledby="patrol-title">
          <h2 id="patrol-title">{t('campaign.patrol')}</h2>
          <p class="note">
            {due > 0 ? t('campaign.map.due', { count: due }) : t('campaign.map.noneDue')}
          </p>
          {due > 0 && (
            <MainButton isMain={isPatrolFirst} onClick={() => start(() => preparePatrol(source))}>
              {t('campaign.patrol')}
            </MainButton>
          )}
        </section>
        <Link to={TRAINING_PATH} class={isBeginner ? 'panel training-offer' : 'quiet-button'}>
          <Icon name="keyboard" />
          <span>
            {t('campaign.training.title')}
            {isBeginner && <small class="note">{t('campaign.training.offer')}</small>}
          </span>
        </Link>
      </div>
    </>
  );
}
