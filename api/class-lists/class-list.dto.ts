import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { MAX_LIST_NAME_CHARACTERS, MAX_SHARED_LIST_WORDS } from '../../formats/word-list/limits';
import { FromText, IsText } from '../platform/http/rules';
import { EditVersion } from '../platform/http/versioned-edit';
import { ListedWord } from '../words/listed-word';

export const MAX_CLASS_LIST_KB = 8192;

export class ClassListHeading {
  @ApiProperty({ minLength: 1, maxLength: MAX_LIST_NAME_CHARACTERS, example: 'Unit 4: travel' })
  @FromText((text) => text.trim().normalize('NFC'))
  @IsText(1, MAX_LIST_NAME_CHARACTERS)
  name!: string;

  @EditVersion()
  version?: number;
}

/** This class only documents the request. The job that saves the list checks its words. */
export class ClassListRequest extends ClassListHeading {
  @ApiProperty({
    type: [ListedWord],
    maxItems: MAX_SHARED_LIST_WORDS,
    description: 'A missing level or points is worked out.',
  })
  words!: ListedWord[];
}

export class ClassListSummary {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ example: 'Unit 4: travel' })
  name!: string;

  @ApiProperty({ type: 'integer', description: 'How many words it has.' })
  size!: number;

  @ApiProperty({ type: 'integer', description: 'It grows with each edit.' })
  version!: number;

  @ApiPropertyOptional({ description: "It is there, and true, for a teacher's list." })
  isPrivate?: boolean;
}

export class ClassListResponse extends ClassListSummary {
  @ApiProperty({ type: [ListedWord] })
  words!: ListedWord[];
}
