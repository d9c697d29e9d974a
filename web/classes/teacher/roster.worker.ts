import { MAX_ROSTER_MEGABYTES, readRoster } from '../../../formats/roster';
import { serveReader } from '../../lists/serve-reader';

serveReader(MAX_ROSTER_MEGABYTES, readRoster);
