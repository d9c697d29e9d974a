import { StoredSummary } from './stored-summary.entity';
import { SyncedEvent } from './synced-event.entity';
import { SyncedList } from './synced-list.entity';

export const SYNC_ENTITIES = [SyncedList, SyncedEvent, StoredSummary];
