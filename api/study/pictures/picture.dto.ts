import { ApiProperty, ApiPropertyOptional, OmitType } from '@nestjs/swagger';
import { IsOptional, Matches } from 'class-validator';
import { pictureKey } from '../../../engine/study';
import { ChangeResponse, PreviewedQuery } from '../../imports/import.dto';
import { FromText, IsText, IsWholeNumber, QueryFlag, QueryNumber } from '../../platform/http/rules';
import { MAX_NAME_CHARACTERS, type Picture } from '../tables/picture.entity';

export class DigestParams {
  @ApiProperty()
  @Matches(/^[\da-f]{64}$/, { message: 'digest must be one that a course gave.' })
  digest!: string;
}

export class PictureQuery extends PreviewedQuery {
  @ApiProperty({
    example: '12.jpg',
    description: 'Its folder, ending and letter case are dropped.',
  })
  @FromText((text) => pictureKey(text.trim()).trim())
  @IsText(1, MAX_NAME_CHARACTERS)
  name!: string;

  @ApiPropertyOptional({
    type: Boolean,
    description:
      'If another picture has the name: true replaces it, and false keeps both by giving the ' +
      'new name an ending. Unset, it is a 409.',
  })
  @IsOptional()
  @QueryFlag()
  replace?: boolean;

  @ApiPropertyOptional({
    type: 'integer',
    description: "An earlier upload's `importId`. The two are then undone as one.",
  })
  @IsOptional()
  @QueryNumber()
  @IsWholeNumber(1, Number.MAX_SAFE_INTEGER)
  appendTo?: number;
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

export class UploadResponse extends OmitType(PictureResponse, ['serial']) {
  @ApiPropertyOptional({ type: 'integer', description: 'A dry run has none.' })
  serial?: number;

  @ApiPropertyOptional({ type: 'integer', description: 'The upload can be undone by this.' })
  importId?: number;

  @ApiPropertyOptional({ description: 'From a dry run. Send it with the upload.' })
  preview?: string;

  @ApiPropertyOptional({ type: [ChangeResponse], description: 'What a dry run would replace.' })
  changes?: readonly ChangeResponse[];

  @ApiPropertyOptional({ description: 'A dry run found this very picture under that name.' })
  isStored?: boolean;
}

export function describePicture({ id, name, digest, type, bytes }: Picture): PictureResponse {
  return { serial: id, name, digest, type, bytes };
}
