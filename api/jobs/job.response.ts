import { ApiProperty } from '@nestjs/swagger';

export class JobResponse {
  @ApiProperty({ description: "The request's X-Job-Id header." })
  id!: string;

  @ApiProperty({ description: 'It is `waiting` until the job has begun.', example: 'storing' })
  stage!: string;

  @ApiProperty({ type: 'integer' })
  done!: number;

  @ApiProperty({ type: 'integer', description: 'It is 0 while the amount of work is not known.' })
  total!: number;
}
