import {
  COMMANDS,
  ENEMIES,
  RULES_VERSION,
  StageGame,
  type StageSetup,
  type StageSnapshot,
} from '../campaign';
import { FULL_HP_HUNDREDTHS, type Input, isEdit, isEnter, type LogEntry } from '../field';
import { characters } from '../core/text';
import { SeatDirector } from './director';
import type { RoundSetup } from './rules';
import type { Standing } from './score';

/** The seats of a round share one stage's set-up. */
const STAGE_SETUPS = new WeakMap<RoundSetup, StageSetup>();

/** Plays one seat's field. It never ends by itself, and nobody is eliminated. */
export class SeatGame extends StageGame {
  /** The game has logged this many inputs. */
  inputCount = 0;
  onInput?: (entry: LogEntry) => void;

  constructor(
    setup: RoundSetup,
    private readonly director = new SeatDirector(setup),
  ) {
    super(stageSetupOf(setup), director);
  }

  get progress(): number {
    return this.tick + this.inputCount;
  }

  override input(input: Input): LogEntry | undefined {
    if (input.type === 'command' && input.code !== COMMANDS.hint) return undefined;
    const { director, stage } = this;
    const letters = characters(this.text.trim()).length;
    const entry = super.input(input);
    if (!entry) return undefined;
    const isAnswered = !isEdit(entry) && director.judge(stage);
    if (isEdit(entry)) director.waste(Math.max(0, letters - entry[1]));
    else if (isEnter(entry) && !isAnswered) director.waste(letters);
    this.inputCount += 1;
    this.onInput?.(entry);
    return entry;
  }

  override snapshot(): StageSnapshot {
    const { score, combo } = this.director.keeper;
    return { ...super.snapshot(), score, combo, hp: FULL_HP_HUNDREDTHS / 100 };
  }

  standing(): Standing {
    return this.director.keeper.standing(this.progress);
  }

  /** A game that no view reads must drop its events, or they would pile up. */
  dropEvents(): void {
    this.takeEvents();
    this.takeStageEvents();
  }
}

export function stageSetupOf(setup: RoundSetup): StageSetup {
  if (!STAGE_SETUPS.has(setup)) STAGE_SETUPS.set(setup, toStageSetup(setup));
  return STAGE_SETUPS.get(setup)!;
}

function toStageSetup({ seed, words }: RoundSetup): StageSetup {
  return {
    rulesVersion: RULES_VERSION,
    seed,
    mode: 'stage',
    district: 0,
    words: words.map((word) => ({ ...word, points: 0, role: 'review' })),
    tempo: 'gentle',
    isCalm: false,
    // In a first stage, a miss never takes the last HP.
    isFirst: true,
    upgrades: [],
    knownShips: ENEMIES.map(({ kind }) => kind),
  };
}
