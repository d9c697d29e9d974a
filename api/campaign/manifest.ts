import { ApiProperty } from '@nestjs/swagger';
import { CAMPAIGN_RECORD, campaignWorkIn, totalsOf } from '../../engine/campaign';
import type { GameManifest } from '../games/game-manifest';

class CampaignProgress {
  @ApiProperty({ type: 'integer' })
  stars!: number;

  @ApiProperty({ type: 'integer', description: 'Districts whose boss is beaten.' })
  bosses!: number;
}

class CampaignFigures {
  @ApiProperty()
  campaign!: CampaignProgress;
}

export const CAMPAIGN: GameManifest = {
  progress: {
    projections: [CAMPAIGN_RECORD],
    Figures: CampaignFigures,
    workIn: (event, stateOf) => campaignWorkIn(event, stateOf(CAMPAIGN_RECORD)),
    figuresOf: (stateOf): CampaignFigures => ({ campaign: totalsOf(stateOf(CAMPAIGN_RECORD)) }),
  },
};
