import { ImportPart } from './import-part.entity';
import { ImportRecord } from './import-record.entity';

export const IMPORT_ENTITIES = [ImportRecord, ImportPart];
