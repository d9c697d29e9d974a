import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Matches } from 'class-validator';
import { pictureKey } from '../../../engine/study';
import { FromText, IsText, QueryFlag } from '../../platform/http/rules';
import { MAX_NAME_CHARACTERS } from './picture.entity';

export class DigestParams {
  @ApiProperty()
  @Matches(/^[\da-f]{64}$/, { message: 'digest must be one that a course gave.' })
  digest!: string;
}

export class PictureQuery {
  @ApiProperty({
    example: '12.jpg',
    description: 'Its folder, ending and letter case are dropped.',
  })
  @FromText((text) => pictureKey(text.trim()).trim())
  @IsText(1, MAX_NAME_CHARACTERS)
  name!: string;

  @ApiPropertyOptional({
    type: Boolean,
    default: true,
    description: 'If not, a name that is taken gets an ending.',
  })
  @QueryFlag()
  replace = true;
}

export class PictureResponse {
  @ApiProperty({ type: 'integer' })
  serial!: number;

  @ApiProperty()
  name!: string;

  @ApiProperty()
  digest!: string;

  @ApiProperty({ example: 'image/png' })
  type!: string;

  @ApiProperty({ type: 'integer' })
  bytes!: number;
}
