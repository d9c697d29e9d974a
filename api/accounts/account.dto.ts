import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { MaxLength } from 'class-validator';
import { MAX_ACCOUNT_MEGABYTES, MEGABYTE } from '../../formats/sync';
import { STAFF_ROLES, type StaffRole } from '../auth/authenticator';
import { NewPassword, PasswordToCheck } from '../auth/password.rule';
import { IsPlayerName } from '../names/player-name.rule';
import { IsOneOf } from '../platform/http/rules';
import { type Account, NO_PASSWORD } from './account.entity';

class SessionChoice {
  @ApiPropertyOptional({
    type: Boolean,
    default: false,
    description:
      'The session lasts 180 days. Else 12 hours, and no more than 15 minutes after its last request.',
  })
  @IsOneOf([true, false])
  remember = false;
}

class NameAndSession extends SessionChoice {
  @IsPlayerName()
  name!: string;
}

export class CardSignInRequest extends SessionChoice {
  @ApiProperty({
    example: 'lemon tiger boat sunny',
    description: 'Letter case and spaces do not matter.',
  })
  @MaxLength(200, { message: 'passphrase must be text of up to 200 characters.' })
  passphrase!: string;
}

export class RegisterRequest extends NameAndSession {
  @NewPassword()
  password!: string;
}

export class SignInRequest extends NameAndSession {
  @PasswordToCheck()
  password!: string;
}

export class ConfirmRequest {
  @PasswordToCheck()
  password!: string;
}

export class ChangePasswordRequest extends ConfirmRequest {
  @NewPassword()
  newPassword!: string;
}

export class AccountResponse {
  @ApiProperty()
  id!: string;

  @ApiProperty({ example: 'neon_fox' })
  name!: string;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ type: 'integer', description: 'Of its events and lists.' })
  storedBytes!: number;

  @ApiProperty({ type: 'integer' })
  maxBytes!: number;

  @ApiPropertyOptional({ enum: STAFF_ROLES, description: 'Only a teacher or an admin has one.' })
  role?: StaffRole;

  @ApiPropertyOptional({
    description: 'It is there, and true, if the account has a card and no password.',
  })
  hasOnlyCard?: boolean;
}

export function toAccountResponse(account: Account): AccountResponse {
  const { id, name, createdAt, storedBytes, role, passwordHash } = account;
  return {
    id,
    name,
    createdAt: createdAt.toISOString(),
    storedBytes,
    maxBytes: MAX_ACCOUNT_MEGABYTES * MEGABYTE,
    ...(role && { role }),
    ...(passwordHash === NO_PASSWORD && { hasOnlyCard: true }),
  };
}
