import { batch, signal } from '@preact/signals';
import { FormatError } from '../../formats/format-error';
import { readWordList, type WordList } from '../../formats/word-list';
import { MAX_LIST_MEGABYTES, MAX_LIST_NAME_CHARACTERS } from '../../formats/word-list/limits';
import { bytesOf } from '../client/files';

export type Reading =
  | { readonly status: 'empty' | 'pending' }
  | { readonly status: 'read'; readonly list: WordList; readonly source: Blob }
  | { readonly status: 'failed'; readonly error: unknown };

/** A list that is being pasted or opened, and what the reader makes of it. */
export class Draft {
  readonly name = signal('');
  readonly reading = signal<Reading>({ status: 'empty' });
  readonly file = signal<File | undefined>(undefined);
  /** Set once a file has turned out not to be UTF-8: '' until the player has chosen. */
  readonly encoding = signal<string | undefined>(undefined);
  private turn = 0;

  /** What is in the text box. It is empty while a file is open. */
  readonly text = signal('');

  constructor(readonly firstText = '') {
    this.paste(firstText);
  }

  paste(text: string): void {
    this.text.value = text;
    this.file.value = this.encoding.value = undefined;
    void this.read(text.trim() === '' ? undefined : new Blob([text]));
  }

  open(file: File): void {
    const nameOf = (one?: File): string =>
      one?.name.replace(/\.\w+$/, '').slice(0, MAX_LIST_NAME_CHARACTERS) ?? '';
    batch(() => {
      if (['', nameOf(this.file.peek())].includes(this.name.peek())) this.name.value = nameOf(file);
      this.text.value = '';
      this.file.value = file;
      this.encoding.value = undefined;
      this.reading.value = { status: 'pending' };
    });
    void this.read(file);
  }

  chooseEncoding(encoding: string): void {
    this.encoding.value = encoding;
    void this.read(this.file.peek());
  }

  private async read(source: Blob | undefined): Promise<void> {
    const turn = ++this.turn;
    let reading: Reading = { status: 'empty' };
    try {
      const bytes = source && (await bytesOf(source, MAX_LIST_MEGABYTES));
      if (turn !== this.turn) return;
      const encoding = this.encoding.peek() === '' ? undefined : this.encoding.peek();
      if (bytes)
        reading = { status: 'read', list: await readWordList(bytes, { encoding }), source };
    } catch (error) {
      reading = { status: 'failed', error };
    }
    if (turn !== this.turn) return;
    this.reading.value = reading;
    const error = reading.status === 'failed' && reading.error;
    if (error instanceof FormatError && error.fault === 'encoding') this.encoding.value ??= '';
  }
}
