import { OmitType } from '@nestjs/swagger';
import { WordResponse } from './word.response';

/** A word of a list, which is not the bank's. */
export class ListedWord extends OmitType(WordResponse, ['id']) {}
