import { HttpStatus, Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import type { ReplayOfAnyGame } from '../games/replay.response';
import { Clock } from '../platform/clock';
import { Events } from '../platform/events';
import { ApiError } from '../platform/http/api-error';
import { closingTimeOf } from '../runs/daily';
import { rulesOf } from '../runs/modes';
import { PublicLogs } from '../runs/public-logs';
import { RunsService } from '../runs/runs.service';
import { selectCountAhead } from './board';
import { Boards } from './boards';
import type { CreateRankingRequest } from './create-ranking.request';
import { RankingWriter } from './ranking-writer';
import { Ranking } from './ranking.entity';
import { type RankingResponse, toRankingResponse, toUnranked } from './ranking.response';
import { RANKING_SAVED } from './rankings.events';
import type { RankingsQuery } from './rankings.query';

const MAX_EXACT_RANK = 10_000;

@Injectable()
export class RankingsService {
  constructor(
    @InjectRepository(Ranking) private readonly rankings: Repository<Ranking>,
    private readonly writer: RankingWriter,
    private readonly runs: RunsService,
    private readonly publicLogs: PublicLogs,
    private readonly boards: Boards,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** Gives a board. Callers share the resulting array, so they must not change it. */
  list(query: RankingsQuery): Promise<RankingResponse[]> {
    return this.boards.read(query);
  }

  /**
   * Stores a score, and resolves once it is committed. `ACCEPT_UNVERIFIED_SCORES` restricts only
   * the route, and not this method.
   */
  async create(request: CreateRankingRequest): Promise<RankingResponse> {
    return (await this.submit(request)).ranking;
  }

  /**
   * Stores a score as `create` does, and also says whether the row is new or was submitted before.
   */
  async submit(
    request: CreateRankingRequest,
    token?: string,
  ): Promise<{ ranking: RankingResponse; isNew: boolean }> {
    const { row, isNew } = await this.writer.store(request, token);
    try {
      return { ranking: toRankingResponse(row, await this.rankOf(row)), isNew };
    } finally {
      // The row has been stored, so the event is sent even if its rank could not be read.
      if (isNew) this.events.send(RANKING_SAVED, { ...toUnranked(row), accountId: row.accountId });
    }
  }

  async replayOf(id: number): Promise<ReplayOfAnyGame> {
    const row = await this.rankings.findOneBy({ id, hidden: false });
    // A daily replay is hidden until its day closes, because anybody could submit its log as their
    // own.
    if (row?.day && this.clock.now() <= closingTimeOf(row.day)) {
      const message = `This replay is hidden until its day closes, at ${closingTimeOf(row.day).toISOString()}.`;
      throw new ApiError(HttpStatus.FORBIDDEN, 'replay_hidden', message);
    }
    return this.toReplay(id, row);
  }

  /** Gives a replay for the admin, even if the row is hidden or its day has not closed. */
  async anyReplayOf(id: number): Promise<ReplayOfAnyGame> {
    return this.toReplay(id, await this.rankings.findOneBy({ id }));
  }

  private async toReplay(id: number, row: Ranking | null): Promise<ReplayOfAnyGame> {
    if (!row?.runId) {
      const message = row
        ? `Row ${id} is unverified, so it has no replay.`
        : `There is no row ${id}.`;
      throw new ApiError(HttpStatus.NOT_FOUND, 'no_replay', message);
    }
    const run = await this.runs.find(row.runId);
    const setup = await this.runs.setupOf(run);
    const { playerName, createdAt, score, maxCombo, day } = row;
    return {
      ...rulesOf(run.mode).replayHeaderOf(day ?? undefined),
      playerName,
      createdAt: createdAt.toISOString(),
      score,
      maxCombo,
      ...setup,
      log: await this.publicLogs.logOf(run, setup),
    };
  }

  private async rankOf(ranking: Ranking): Promise<number | null> {
    if (ranking.hidden) return null;
    const query = selectCountAhead(this.rankings, ranking, MAX_EXACT_RANK);
    // MySQL sends a count as a string.
    const ahead = Number((await query.getRawOne<{ count: number | string }>())?.count);
    return ahead < MAX_EXACT_RANK ? ahead + 1 : null;
  }
}
