import { ApiProperty } from '@nestjs/swagger';
import { Matches } from 'class-validator';
import { ALPHABETS, foldText, MIN_WORD_LETTERS, SIDES } from '../../engine/crush';
import { FromText } from '../platform/http/rules';

const MAX_LETTERS = Math.max(...SIDES) ** 2;

export class LookUpQuery {
  @ApiProperty({ description: 'In either letter case.', example: 'masal' })
  @FromText((text) => foldText(text, 'tr'))
  @Matches(new RegExp(`^[${ALPHABETS.tr.letters}]{${MIN_WORD_LETTERS},${MAX_LETTERS}}$`), {
    message: `word must be ${MIN_WORD_LETTERS} to ${MAX_LETTERS} Turkish letters.`,
  })
  word!: string;
}

export class LookUpResponse {
  @ApiProperty({ description: 'As the dictionary spells it.' })
  word!: string;

  @ApiProperty()
  isWord!: boolean;
}

export class CrushFeatures {
  @ApiProperty({ description: 'Whether Turkish words are looked up online: `TDK_URL` is set.' })
  lookUp!: boolean;
}
