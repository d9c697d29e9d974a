import { ApiProperty } from '@nestjs/swagger';
import { Matches } from 'class-validator';
import { MAX_ASKED_ACCOUNTS } from '../../engine/player/session';
import { IsText } from '../platform/http/rules';
import { AccountResponse } from './account.dto';

export class SessionStatusResponse {
  @ApiProperty({ type: AccountResponse, nullable: true, description: 'Null for a guest.' })
  account!: AccountResponse | null;

  @ApiProperty()
  remember!: boolean;

  @ApiProperty({
    type: String,
    nullable: true,
    description: 'For `POST session/resume`. Only a session that is not remembered has one.',
  })
  resumeKey!: string | null;
}

export class ResumeRequest {
  @ApiProperty({ description: 'As `GET session/status` gave it.' })
  @IsText(1, 100)
  resumeKey!: string;
}

export class DeletedAccountsQuery {
  @ApiProperty({ description: `Up to ${MAX_ASKED_ACCOUNTS} accounts' ids, with commas between.` })
  @Matches(new RegExp(`^[\\da-f]{24}(,[\\da-f]{24}){0,${MAX_ASKED_ACCOUNTS - 1}}$`), {
    message: `ids must be 1 to ${MAX_ASKED_ACCOUNTS} players' ids, with commas between.`,
  })
  ids!: string;
}

export class DeletedAccountsResponse {
  @ApiProperty({ type: [String] })
  deleted!: string[];

  @ApiProperty({
    type: [String],
    description: 'Those that the server knows nothing of, as after a restore from an older backup.',
  })
  unknown!: string[];
}
