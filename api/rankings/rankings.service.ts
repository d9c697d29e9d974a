import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { Clock } from '../platform/clock';
import { selectBoard, selectCountAhead } from './board';
import type { CreateRankingRequest } from './create-ranking.request';
import { Ranking } from './ranking.entity';
import { type RankingResponse, toRankingResponse } from './ranking.response';
import type { RankingsQuery } from './rankings.query';

const MAX_EXACT_RANK = 10_000;

@Injectable()
export class RankingsService {
  constructor(
    @InjectRepository(Ranking) private readonly rankings: Repository<Ranking>,
    private readonly clock: Clock,
  ) {}

  async list(query: RankingsQuery): Promise<RankingResponse[]> {
    const rows = await selectBoard(this.rankings, query, this.clock.now()).getMany();
    return rows.map((row, index) => toRankingResponse(row, index + 1));
  }

  /** Resolves once the row is committed. */
  async create(request: CreateRankingRequest): Promise<RankingResponse> {
    const ranking = this.rankings.create({
      playerName: request.playerName,
      score: request.score,
      maxCombo: request.maxCombo,
      level: request.level ?? null,
      wpm: request.wpm ?? null,
      mode: 'classic',
      verified: false,
      createdAt: this.clock.now(),
    });
    await this.rankings.insert(ranking);
    return toRankingResponse(ranking, await this.rankOf(ranking));
  }

  private async rankOf(ranking: Ranking): Promise<number | null> {
    const query = selectCountAhead(this.rankings, ranking, MAX_EXACT_RANK);
    // MySQL sends a count as a string.
    const ahead = Number((await query.getRawOne<{ count: number | string }>())?.count);
    return ahead < MAX_EXACT_RANK ? ahead + 1 : null;
  }
}
