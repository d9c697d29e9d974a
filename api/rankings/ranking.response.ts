import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { type Level, LEVELS } from '../../engine/words/word';
import { closingTimeOf } from '../runs/daily';
import { RANKED_MODES } from '../runs/modes';
import type { Ranking } from './ranking.entity';

export class RankingResponse {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({
    type: 'integer',
    nullable: true,
    description:
      "In a list, the place in that list. For a new row, its place on the mode's whole board, " +
      'or null past 10,000.',
  })
  rank!: number | null;

  @ApiProperty({ example: 'neon_fox' })
  playerName!: string;

  @ApiProperty({ example: 1284.5 })
  score!: number;

  @ApiProperty({ type: 'integer', example: 24 })
  maxCombo!: number;

  @ApiProperty({ type: 'integer', enum: LEVELS, nullable: true })
  level!: Level | null;

  @ApiProperty({ enum: RANKED_MODES })
  mode!: string;

  @ApiProperty({ type: Number, nullable: true })
  wpm!: number | null;

  @ApiProperty({ description: 'Whether the server recomputed the score.' })
  verified!: boolean;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiPropertyOptional({ format: 'date', description: 'In a daily mode, the day of its board.' })
  day?: string;

  @ApiPropertyOptional({ format: 'date-time', description: 'Its replay is hidden until then.' })
  replayFrom?: string;
}

export function toRankingResponse(ranking: Ranking, rank: number | null): RankingResponse {
  const { id, ...rest } = toUnranked(ranking);
  return { id, rank, ...rest };
}

export function toUnranked(ranking: Ranking): Omit<RankingResponse, 'rank'> {
  const { day } = ranking;
  const daily = day === null ? {} : { day, replayFrom: closingTimeOf(day).toISOString() };
  return { ...commonFieldsOf(ranking), ...daily };
}

/** Gives the fields that both the boards and the admin's list show. */
export function commonFieldsOf(ranking: Ranking): Omit<RankingResponse, 'rank'> {
  const { id, playerName, score, maxCombo, level, mode, wpm, verified } = ranking;
  const createdAt = ranking.createdAt.toISOString();
  return { id, playerName, score, maxCombo, level, mode, wpm, verified, createdAt };
}

/** Numbers the rows of a board, which must be in order. */
export function toBoard(rows: readonly Ranking[]): RankingResponse[] {
  return rows.map((row, index) => toRankingResponse(row, index + 1));
}
