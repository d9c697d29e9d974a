import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional, IsTimeZone } from 'class-validator';
import { MAX_CLASS_NAME_CHARACTERS } from '../../../engine/classes/limits';
import { IsPlayerName } from '../../names/player-name.rule';
import { IsText } from '../../platform/http/rules';
import { EditVersion, versionOf } from '../../platform/http/versioned-edit';
import { AccountIdField, FlagField, NameField } from '../access/request-parts';
import { MEMBER_ROLES, type MemberRole } from '../tables/member.entity';
import { SchoolClass } from '../tables/school-class.entity';

export class NewClassRequest {
  @NameField(MAX_CLASS_NAME_CHARACTERS)
  name!: string;

  @ApiPropertyOptional({
    example: 'Asia/Tashkent',
    description: "A new class has the server's by default.",
  })
  @IsOptional()
  @IsText(1, 64)
  @IsTimeZone({ message: 'timeZone must be a name such as Asia/Tashkent.' })
  timeZone?: string;
}

export class ClassSettingsRequest extends NewClassRequest {
  @EditVersion()
  version?: number;
}

export class ArchiveRequest {
  @FlagField()
  isArchived!: boolean;
}

export class CoTeacherRequest {
  @IsPlayerName()
  name!: string;
}

export class TeacherParams {
  @ApiProperty()
  @AccountIdField()
  teacherId!: string;
}

export class ClassResponse {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ example: '7A' })
  name!: string;

  @ApiProperty({ example: 'K7MQX2FD' })
  code!: string;

  @ApiProperty({ example: 'Asia/Tashkent' })
  timeZone!: string;

  @ApiProperty()
  isArchived!: boolean;

  @ApiProperty({ type: 'integer', description: 'Of its name and time zone.' })
  version!: number;
}

export class ListedClass extends ClassResponse {
  @ApiProperty({ type: 'integer' })
  pupilCount!: number;

  @ApiProperty({ type: 'integer' })
  applicantCount!: number;

  @ApiProperty({ type: [String] })
  teacherNames!: string[];
}

export class MemberResponse {
  @ApiProperty({ description: "The account's id." })
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiProperty({ description: "The account's name, which public boards show." })
  nickname!: string;

  @ApiProperty({ enum: MEMBER_ROLES })
  role!: MemberRole;

  @ApiProperty({ description: 'This class can issue a card for the account.' })
  hasCard!: boolean;

  @ApiPropertyOptional({ description: 'It changes with each new card.' })
  cardVersion?: string;

  @ApiProperty({ type: 'integer', description: 'Of the name.' })
  version!: number;
}

export class ClassDetails extends ClassResponse {
  @ApiProperty({ type: [MemberResponse] })
  members!: MemberResponse[];

  @ApiProperty({
    type: [String],
    description:
      'Other computers may reach the server at these origins. There are none on loopback.',
  })
  origins!: string[];

  @ApiProperty({ format: 'date-time', description: "The server's time." })
  now!: string;
}

export function toClassResponse({
  id,
  name,
  code,
  timeZone,
  isArchived,
}: SchoolClass): Readonly<ClassResponse> {
  return { id, name, code, timeZone, isArchived, version: versionOf({ name, timeZone }) };
}
