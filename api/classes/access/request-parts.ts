import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { IsISO8601, IsOptional, Matches } from 'class-validator';
import { tidyName } from '../../../engine/classes/pupil-name';
import type { Translations } from '../../../engine/words/word';
import { FromText, IsOneOf, IsText, IsWholeNumber, QueryNumber } from '../../platform/http/rules';

const ACCOUNT_ID = /^[\da-f]{24}$/;

export function WholeNumberField(
  min: number,
  max: number,
  more: { description?: string; required?: boolean } = {},
): PropertyDecorator {
  const optional = more.required === false ? [IsOptional()] : [];
  return applyDecorators(
    ApiProperty({ type: 'integer', minimum: min, maximum: max, ...more }),
    ...optional,
    IsWholeNumber(min, max),
  );
}

export function IdField(): PropertyDecorator {
  return applyDecorators(QueryNumber(), WholeNumberField(0, Number.MAX_SAFE_INTEGER));
}

export function FlagField(): PropertyDecorator {
  return applyDecorators(ApiProperty({ type: Boolean }), IsOneOf([true, false]));
}

export function AccountIdField({ each = false } = {}): PropertyDecorator {
  return Matches(ACCOUNT_ID, { each, message: "$property must hold accounts' ids." });
}

export function NameField(maxLength: number): PropertyDecorator {
  return applyDecorators(
    ApiProperty({ minLength: 1, maxLength }),
    FromText(tidyName),
    IsText(1, maxLength),
  );
}

export function SourceField(): PropertyDecorator {
  const forms =
    "`class-` and a list's id, `unit-PACK.UNIT`, `course-` and a course's id, or `keyboard`";
  return applyDecorators(
    ApiProperty({ description: `It is ${forms}.`, example: 'class-1' }),
    Matches(/^(class-[1-9]\d{0,8}|unit-[\w-]{1,60}\.[\w-]{1,60}|course-[\w-]{1,32}|keyboard)$/, {
      message: `$property must be ${forms}.`,
    }),
  );
}

export function DayField(): PropertyDecorator {
  const message = '$property must be a day of this century, such as 2026-03-06.';
  return applyDecorators(
    ApiProperty({ format: 'date' }),
    Matches(/^20\d\d-\d\d-\d\d$/, { message }),
    IsISO8601({ strict: true }, { message }),
  );
}

export function TimeField(
  more: { description?: string; required?: boolean } = {},
): PropertyDecorator {
  const message = '$property must be a time of this century in UTC, such as 2026-03-06T09:00:00Z.';
  return applyDecorators(
    ApiProperty({ format: 'date-time', ...more }),
    ...(more.required === false ? [IsOptional()] : []),
    Matches(/^20\d\d-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?Z$/, { message }),
    IsISO8601({ strict: true }, { message }),
  );
}

export class PupilParams {
  @ApiProperty({ description: "The id of the pupil's account." })
  @AccountIdField()
  pupilId!: string;
}

export class TitleResponse {
  @ApiProperty()
  name!: string;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'Translations of the name.',
  })
  names!: Translations;
}

/** An assignment and a test both have these fields. */
export class WorkResponse {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ type: 'integer' })
  version!: number;

  @ApiProperty()
  source!: string;

  @ApiProperty()
  title!: TitleResponse;
}
