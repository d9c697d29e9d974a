import { DataSource } from 'typeorm';
import { ormConfig } from '../ormconfig';
import { readSettings } from './platform/settings/read-settings';

/** For TypeORM's own command line: `npm run typeorm -- migration:show`. */
export default new DataSource(ormConfig(readSettings().database));
