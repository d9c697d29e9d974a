import { Random } from '../core/random';
import {
  FieldGame,
  type FieldWorld,
  type InputLog,
  Playback,
  type Ruleset,
  WordQueue,
} from '../field';
import { projectileSystem } from '../field/systems/projectile';
import { foldAnswer } from '../memory/judge-answer';
import { runCommand } from './commands';
import { edit, submit } from './matcher';
import type { Pace } from './pace';
import { createStageResult, type StageResult } from './result';
import type { StageSetup } from './setup';
import { showStage, type StageSnapshot } from './snapshot';
import { createStage, type Stage, type StageEvent } from './stage';
import { descentSystem } from './systems/descent';
import { hitSystem } from './systems/hit';
import { movementSystem } from './systems/movement';
import { phaseSystem } from './systems/phase';
import { waveSystem } from './systems/wave';
import { UPGRADES } from './upgrades';

interface StageRuleset extends Ruleset<StageSnapshot> {
  stage(): Stage;
}

/** A director decides which ships come, and when. Live has its own. */
export interface Director {
  /** By default the pace follows the player's typing. */
  readonly pace?: Pace;
  /** This runs at the start of each tick. */
  direct(stage: Stage): void;
}

const WAVE_DIRECTOR: Director = {
  direct(stage): void {
    phaseSystem(stage);
    waveSystem(stage);
  },
};

/** Plays one stage on the field. */
export class StageGame extends FieldGame<StageSnapshot> {
  protected readonly stage: Stage;

  constructor(setup: StageSetup, director = WAVE_DIRECTOR) {
    const ruleset = createRuleset(setup, director);
    super(ruleset);
    this.stage = ruleset.stage();
  }

  /** Plays a log again, and gives the game as it was at the log's last tick. It can be played on. */
  static resume(setup: StageSetup, { version, entries, endTick }: InputLog): StageGame {
    const game = new StageGame(setup);
    new Playback(game, { version, entries }).advanceTo(endTick);
    game.takeEvents();
    game.takeStageEvents();
    return game;
  }

  /** Gives what has happened to the ships since the last call. */
  takeStageEvents(): StageEvent[] {
    return this.stage.events.splice(0);
  }

  /** Ends the stage here, unless it is over already, and gives its result. */
  finishStage(): StageResult {
    return createStageResult(this.stage, this.finish());
  }
}

function createRuleset(setup: StageSetup, director: Director): StageRuleset {
  const random = new Random(setup.seed);
  const texts = [...setup.words.map(({ text }) => text), ...UPGRADES.map(({ name }) => name)];
  // The field creates the world, and its first tick creates the stage.
  let stage: Stage;
  return {
    random,
    // The stage launches its own ships, so the queue only tells which alphabets are expected.
    queue: new WordQueue(
      texts.map((word) => ({ word, points: 0 })),
      random,
      foldAnswer,
    ),
    pacer: { speedOf: (): number => 0, ticksAfter: (): number => 0 },
    fold: foldAnswer,
    multiplier: 1,
    timesLandedWords: false,
    systems: [
      (world: FieldWorld): void => {
        if (world.tick === 0) stage = createStage(setup, world, director.pace);
        director.direct(stage);
        descentSystem(stage);
        movementSystem(stage);
        projectileSystem(world);
        hitSystem(stage);
      },
    ],
    matcher: { edit: (_, text): void => edit(stage, text), submit: (): void => submit(stage) },
    runCommand: (_, code): boolean => runCommand(stage, code),
    isCleared: (): boolean => stage.phase === 'over',
    show: (snapshot): StageSnapshot => showStage(stage, snapshot),
    stage: (): Stage => stage,
  };
}
