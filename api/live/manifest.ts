import { ApiProperty } from '@nestjs/swagger';
import { LIVE_RECORD, liveTotalsOf } from '../../engine/live';
import type { GameManifest } from '../games/game-manifest';

class LiveProgress {
  @ApiProperty({ type: 'integer' })
  rounds!: number;

  @ApiProperty({ type: 'integer' })
  podiums!: number;
}

class LiveFigures {
  @ApiProperty()
  live!: LiveProgress;
}

/** `AppModule` imports Live's module itself, because that module builds on Classes, which reads the manifests. */
export const LIVE: GameManifest = {
  progress: {
    projections: [LIVE_RECORD],
    Figures: LiveFigures,
    figuresOf: (stateOf): LiveFigures => ({ live: liveTotalsOf(stateOf(LIVE_RECORD)) }),
  },
};
