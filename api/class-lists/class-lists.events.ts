import { defineEvent } from '../platform/events';

export interface ListEditedEvent {
  readonly listId: number;
}

export const CLASS_LIST_EDITED = defineEvent<ListEditedEvent>('class-list.edited');
