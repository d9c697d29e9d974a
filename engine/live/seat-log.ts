import { decodeLog, encodeLog, type InputLog, isEnter, LOG_VERSION, type LogEntry } from '../field';

/**
 * A seat's log is saved every few seconds, so it is written in parts, and only the last is written
 * again. Each part is a log of the field that ends with Enter. A space divides the parts.
 */
export class SeatLogWriter {
  private closedText = '';
  private closedTicks = 0;
  private open: LogEntry[] = [];

  add(entry: LogEntry): void {
    this.open.push(entry);
  }

  write(tick: number): string {
    const closing = this.open.splice(0, this.open.map(isEnter).lastIndexOf(true) + 1);
    if (closing.length > 0) {
      const ticks = closing.reduce((sum, [wait]) => sum + wait, 0);
      this.closedText += `${encodeLog({ version: LOG_VERSION, entries: closing, endTick: ticks })} `;
      this.closedTicks += ticks;
    }
    return (
      this.closedText +
      encodeLog({ version: LOG_VERSION, entries: this.open, endTick: tick - this.closedTicks })
    );
  }
}

/** An empty text is the log of a seat that has not begun. */
export function readSeatLog(text: string): InputLog {
  const parts = text === '' ? [] : text.split(' ').map(decodeLog);
  return {
    version: LOG_VERSION,
    entries: parts.flatMap(({ entries }) => entries),
    endTick: parts.reduce((sum, { endTick }) => sum + endTick, 0),
  };
}
