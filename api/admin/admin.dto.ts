import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsString } from 'class-validator';
import { PasswordToCheck } from '../auth/password.rule';
import { FromText, IsOneOf } from '../platform/http/rules';

export class AdminSignInRequest {
  @ApiProperty()
  @FromText((text) => text.trim())
  @IsString({ message: 'login must be text.' })
  login!: string;

  @PasswordToCheck()
  password!: string;

  @ApiPropertyOptional({
    type: Boolean,
    description:
      'With false, as the panel sends, the session also ends 15 minutes after its last request.',
  })
  @IsOneOf([true, false])
  remember = true;
}

export class AdminSessionResponse {
  @ApiProperty({ format: 'date-time' })
  expiresAt!: string;
}

/** These fields say when a request was made, and from where. */
export class VisitResponse {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ format: 'date-time' })
  at!: string;

  @ApiProperty({ example: '192.0.2.7' })
  address!: string;

  @ApiProperty({ example: 'Chrome, Windows' })
  device!: string;
}

export class JournalEntryResponse extends VisitResponse {
  @ApiProperty({ type: String, nullable: true, description: 'Who did it. An old entry has null.' })
  actor!: string | null;

  @ApiProperty({ example: 'blockPlayer' })
  action!: string;

  @ApiProperty({ example: 'neon_fox' })
  subject!: string;
}
