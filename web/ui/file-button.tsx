import type { JSX, Ref } from 'preact';

interface Props {
  readonly text: string;
  readonly class: string;
  readonly inputRef?: Ref<HTMLInputElement>;
  /** `onFile` is then called for each. */
  readonly multiple?: boolean;
  readonly onFile: (file: File) => void;
}

export function FileButton({ text, class: look, inputRef, multiple, onFile }: Props): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again, mended, would do nothing.
    input.value = '';
    for (const file of files) onFile(file);
  };
  return (
    <label class={`button file-button ${look}`}>
      {text}
      <input
        type="file"
        multiple={multiple}
        ref={inputRef}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
