import { ApiProperty } from '@nestjs/swagger';
import { Matches } from 'class-validator';
import { VisitResponse } from '../admin/admin.dto';
import { IsOneOf } from '../platform/http/rules';
import { AccountResponse, toAccountResponse } from './account.dto';
import type { Account } from './account.entity';
import { type Outcome, OUTCOMES } from './sign-in.entity';

export class PlayerParams {
  @ApiProperty()
  @Matches(/^[\da-f]{24}$/, { message: "accountId must be a player's id." })
  accountId!: string;
}

export class BlockRequest {
  @ApiProperty()
  @IsOneOf([true, false])
  blocked!: boolean;
}

export class PlayerResponse extends AccountResponse {
  @ApiProperty()
  blocked!: boolean;

  @ApiProperty({ format: 'date-time', description: 'The address and the device are of then.' })
  seenAt!: string;

  @ApiProperty({ example: '192.0.2.7' })
  address!: string;

  @ApiProperty({ example: 'Chrome, Windows' })
  device!: string;

  @ApiProperty()
  playedSeconds!: number;
}

export class SignInResponse extends VisitResponse {
  @ApiProperty({ enum: OUTCOMES })
  outcome!: Outcome;
}

export class NewPasswordResponse {
  @ApiProperty({ description: 'It is shown this once.' })
  password!: string;
}

export function toPlayerResponse(account: Account): PlayerResponse {
  const { blocked, seenAt, address, device, playedSeconds } = account;
  const seen = { seenAt: seenAt.toISOString(), address, device };
  return Object.assign(toAccountResponse(account), { blocked, ...seen, playedSeconds });
}
