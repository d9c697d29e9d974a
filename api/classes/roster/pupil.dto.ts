import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform, type TransformFnParams } from 'class-transformer';
import { ArrayMaxSize, ArrayMinSize, ValidateBy } from 'class-validator';
import { MAX_PUPIL_NAME_CHARACTERS, MAX_PUPILS } from '../../../engine/classes/limits';
import { isPupilName, tidyName } from '../../../engine/classes/pupil-name';
import { FromText, IsText } from '../../platform/http/rules';
import { EditVersion } from '../../platform/http/versioned-edit';
import { AccountIdField, WholeNumberField } from '../access/request-parts';

function PupilNames({ each }: { each: boolean }): PropertyDecorator {
  const tidy = (value: unknown): unknown => (typeof value === 'string' ? tidyName(value) : value);
  const validate = (value: unknown): boolean => typeof value === 'string' && isPupilName(value);
  const message = `$property: a name must have a letter, up to ${MAX_PUPIL_NAME_CHARACTERS} characters, and no control characters.`;
  return applyDecorators(
    Transform(({ value }: TransformFnParams): unknown =>
      Array.isArray(value) ? value.map(tidy) : tidy(value),
    ),
    ValidateBy({ name: 'isPupilName', validator: { validate } }, { message, each }),
  );
}

const LENGTH = { message: `$property must be a list of 1 to ${MAX_PUPILS} items.` };

export class RosterRequest {
  @ApiProperty({ type: [String], minItems: 1, maxItems: MAX_PUPILS })
  @PupilNames({ each: true })
  @ArrayMinSize(1, LENGTH)
  @ArrayMaxSize(MAX_PUPILS, LENGTH)
  names!: string[];
}

export class CardsRequest {
  @ApiProperty({ type: [String], minItems: 1, maxItems: MAX_PUPILS })
  @AccountIdField({ each: true })
  @ArrayMinSize(1, LENGTH)
  @ArrayMaxSize(MAX_PUPILS, LENGTH)
  pupilIds!: string[];
}

class PupilName {
  @ApiProperty({
    maxLength: MAX_PUPIL_NAME_CHARACTERS,
    description: 'The real name, which only the class sees.',
  })
  @PupilNames({ each: false })
  name!: string;
}

export class RenameRequest extends PupilName {
  @EditVersion()
  version?: number;
}

export class JoinRequest extends PupilName {
  @ApiProperty({ description: 'Letter case, spaces and dashes do not matter.' })
  @FromText((text) => text.toUpperCase().replace(/[\s-]/g, ''))
  @IsText(0, 40)
  code!: string;
}

export class MoveRequest {
  @WholeNumberField(0, Number.MAX_SAFE_INTEGER, {
    description: 'Another class of the same teacher.',
  })
  toClassId!: number;
}

export class CardResponse {
  @ApiProperty({ description: "The id of the pupil's account." })
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiProperty({ description: 'It is shown this once.' })
  passphrase!: string;

  @ApiProperty({ description: "The card works for as long as the member's `cardVersion` is this." })
  cardVersion!: string;
}
