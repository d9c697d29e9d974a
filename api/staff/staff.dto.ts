import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { RegisterRequest } from '../accounts/account.dto';
import { STAFF_ROLES, type StaffRole } from '../auth/authenticator';
import { NewPassword } from '../auth/password.rule';
import { IsPlayerName } from '../names/player-name.rule';
import { IsOneOf, IsText } from '../platform/http/rules';

export class NewTeacherRequest {
  @IsPlayerName()
  name!: string;

  @NewPassword()
  password!: string;

  @ApiPropertyOptional({
    enum: STAFF_ROLES,
    default: 'teacher',
    description: 'An admin may teach too.',
  })
  @IsOneOf(STAFF_ROLES)
  role: StaffRole = 'teacher';
}

export class RoleRequest {
  @ApiProperty({ enum: STAFF_ROLES })
  @IsOneOf(STAFF_ROLES)
  role!: StaffRole;
}

export class FirstAdminRequest extends RegisterRequest {
  @ApiProperty({ description: 'It follows the # of the link that the server printed.' })
  @IsText(0, 100)
  token!: string;
}

export class StaffResponse {
  @ApiProperty()
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiProperty({ enum: STAFF_ROLES })
  role!: StaffRole;
}
