import * as v from 'valibot';
import { COUNT, listOf, textUpTo, wholeNumber } from '../core/schemas';
import { SECONDS } from '../progress/activity';
import { isOfKind, type ProgressEvent, type Projection } from '../progress/event';
import { SUBJECTS, type Work } from '../progress/work';
import {
  applyLesson,
  type KeyProgress,
  noKeyProgress,
  TARGET_SPEEDS,
} from './keyboard/key-progress';
import { MAX_WPM, MIN_WPM } from './pace';
import { MAX_STARS } from './result';
import { TEMPOS } from './setup';

/** This event records a stage that has ended in any way. It also has an `id` and `seconds`. */
export const STAGE_EVENT = { type: 'campaign.stage', v: 1 } as const;
/** This event has the choices that the player has just changed. */
export const CHOICES_EVENT = { type: 'campaign.choices', v: 1 } as const;

/** With `en`, the clues are English meanings. */
export const CLUE_LANGUAGES = ['uz', 'uz-Cyrl', 'ru', 'en'] as const;
/** A district's boss has this in place of a stage's number. */
export const BOSS_STAGE = 'boss';
export type StageId = number | typeof BOSS_STAGE;

const WPM = wholeNumber(MIN_WPM, MAX_WPM);
const NAMES = listOf(textUpTo(20), 0, 100);

const CHOICES = v.object({
  source: v.optional(textUpTo(200)),
  clueLanguage: v.optional(v.picklist(CLUE_LANGUAGES)),
  wpm: v.optional(WPM),
  tempo: v.optional(v.picklist(TEMPOS)),
  isCalm: v.optional(v.boolean()),
  showsKeyboard: v.optional(v.boolean()),
  targetWpm: v.optional(WPM),
});
export type Choices = v.InferOutput<typeof CHOICES>;

const PLACE = v.object({
  source: textUpTo(200),
  district: textUpTo(200),
  stage: v.union([wholeNumber(0, 999), v.literal(BOSS_STAGE)]),
  /** These are the `wordKey`s of the stage's words, or of the whole district's for a boss. */
  keys: v.array(textUpTo(200)),
});
export type StoredPlace = v.InferOutput<typeof PLACE>;

const STAGE_FACTS = v.object({
  /** Patrol and a lesson have no district. */
  place: v.optional(PLACE),
  stars: wholeNumber(0, MAX_STARS),
  wpm: v.optional(WPM),
  upgrades: NAMES,
  knownShips: NAMES,
  /** Only a lesson has this. */
  lesson: v.optional(
    v.object({ targetWpm: WPM, keys: v.record(textUpTo(2), v.tuple([COUNT, COUNT, COUNT])) }),
  ),
});
export type StageFacts = v.InferOutput<typeof STAGE_FACTS>;

export interface DistrictRecord {
  /** This holds the most stars that each stage has earned, for the player's totals. */
  readonly stars: Map<StageId, number>;
  /** The upgrades of won stages stay until the boss falls. */
  upgrades: readonly string[];
}

export interface CampaignRecord {
  choices: Choices & Required<Pick<Choices, 'tempo' | 'isCalm' | 'showsKeyboard' | 'targetWpm'>>;
  readonly districts: Map<string, DistrictRecord>;
  /** The map's stars belong to words, so that they stay with them when a list is edited. */
  readonly wordStars: Map<string, number>;
  readonly knownShips: Set<string>;
  readonly keys: KeyProgress;
}

export const CAMPAIGN_RECORD: Projection<CampaignRecord> = {
  name: 'campaign',
  version: 1,
  empty: (): CampaignRecord => ({
    choices: { tempo: 'normal', isCalm: false, showsKeyboard: false, targetWpm: TARGET_SPEEDS[0] },
    districts: new Map(),
    wordStars: new Map(),
    knownShips: new Set(),
    keys: noKeyProgress(),
  }),
  apply(record, event): void {
    if (isOfKind(event, STAGE_EVENT) && v.is(STAGE_FACTS, event)) applyStage(record, event);
    else if (isOfKind(event, CHOICES_EVENT) && v.is(CHOICES, event)) {
      const changed = Object.entries<unknown>(v.parse(CHOICES, event)).filter(
        ([, value]) => value !== undefined,
      );
      record.choices = { ...record.choices, ...Object.fromEntries(changed) };
    }
  },
  isDamaged: (event): boolean =>
    (isOfKind(event, STAGE_EVENT) && !v.is(STAGE_FACTS, event)) ||
    (isOfKind(event, CHOICES_EVENT) && !v.is(CHOICES, event)),
};

export function totalsOf({ districts }: CampaignRecord): Record<'stars' | 'bosses', number> {
  const all = [...districts.values()];
  return {
    stars: all.flatMap(({ stars }) => [...stars.values()]).reduce((sum, stars) => sum + stars, 0),
    bosses: all.filter(({ stars }) => stars.has(BOSS_STAGE)).length,
  };
}

/** Gives the work that an event proves. The record must include that event. */
export function campaignWorkIn(event: ProgressEvent, record: CampaignRecord): Work[] {
  if (!isOfKind(event, STAGE_EVENT) || !v.is(STAGE_FACTS, event)) return [];
  const { place, stars, wpm, lesson, seconds } = event;
  if (lesson) {
    return [
      { subject: SUBJECTS.openLetters, amount: record.keys.open },
      { subject: SUBJECTS.trainingSeconds, amount: v.is(SECONDS, seconds) ? seconds : 0 },
    ];
  }
  const subjectOf = place?.stage === BOSS_STAGE ? SUBJECTS.wonBoss : SUBJECTS.wonStage;
  const won =
    place && stars > 0 ? place.keys.map((key) => ({ subject: subjectOf(place.source, key) })) : [];
  return wpm === undefined ? won : [...won, { subject: SUBJECTS.speed, amount: wpm }];
}

/** A word has stars from its stage, and others from its boss. */
export function starName(source: string, stage: StageId, key: string): string {
  return `${source} ${stage === BOSS_STAGE ? BOSS_STAGE : 'stage'} ${key}`;
}

function applyStage(
  record: CampaignRecord,
  { place, stars, wpm, upgrades, knownShips, lesson }: StageFacts,
): void {
  if (lesson) {
    applyLesson(record.keys, lesson.keys, lesson.targetWpm);
    return;
  }
  if (wpm !== undefined) record.choices.wpm = wpm;
  for (const kind of knownShips) record.knownShips.add(kind);
  if (!place || stars === 0) return;
  for (const name of place.keys.map((key) => starName(place.source, place.stage, key))) {
    record.wordStars.set(name, Math.max(stars, record.wordStars.get(name) ?? 0));
  }
  const district = record.districts.get(place.district) ?? {
    stars: new Map<StageId, number>(),
    upgrades,
  };
  district.stars.set(place.stage, Math.max(stars, district.stars.get(place.stage) ?? 0));
  district.upgrades = district.stars.has(BOSS_STAGE) ? [] : upgrades;
  record.districts.set(place.district, district);
}
