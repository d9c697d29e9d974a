import { ApiProperty } from '@nestjs/swagger';
import { ArrayMaxSize, ArrayMinSize, IsObject } from 'class-validator';
import { MAX_CLASS_LIST_WORDS, MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';
import { FromText, IsText } from '../platform/http/rules';
import { ListedWord } from '../words/listed-word';

export const MAX_CLASS_LIST_KB = 4096;

const WORDS = { message: `words must be a list of 1 to ${MAX_CLASS_LIST_WORDS} objects.` };

export class ClassListRequest {
  @ApiProperty({ minLength: 1, maxLength: MAX_LIST_NAME_CHARACTERS, example: 'Unit 4: travel' })
  @FromText((text) => text.trim().normalize('NFC'))
  @IsText(1, MAX_LIST_NAME_CHARACTERS)
  name!: string;

  @ApiProperty({
    type: [ListedWord],
    maxItems: MAX_CLASS_LIST_WORDS,
    description: 'A missing level or points is worked out.',
  })
  @IsObject({ ...WORDS, each: true })
  @ArrayMinSize(1, WORDS)
  @ArrayMaxSize(MAX_CLASS_LIST_WORDS, WORDS)
  words!: ListedWord[];
}

export class ClassListSummary {
  @ApiProperty({ type: 'integer' })
  id!: number;

  @ApiProperty({ example: 'Unit 4: travel' })
  name!: string;

  @ApiProperty({ type: 'integer', description: 'How many words it has.' })
  size!: number;
}

export class ClassListResponse extends ClassListSummary {
  @ApiProperty({ type: [ListedWord] })
  words!: ListedWord[];
}
