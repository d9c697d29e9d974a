import { defineEvent } from '../platform/events';

export interface ProgressReceivedEvent {
  readonly accountId: string;
  /** How many of the progress events that the device sent were new. */
  readonly added: number;
}

/** It is not sent when the server had everything already. */
export const PROGRESS_RECEIVED = defineEvent<ProgressReceivedEvent>('progress.received');
