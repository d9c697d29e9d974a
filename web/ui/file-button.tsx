import type { JSX, Ref } from 'preact';

interface Props {
  readonly text: string;
  readonly class: string;
  readonly inputRef?: Ref<HTMLInputElement>;
  readonly onFile: (file: File) => void;
}

export function FileButton({ text, class: look, inputRef, onFile }: Props): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or choosing the same file again, mended, would do nothing.
    input.value = '';
    if (file) onFile(file);
  };
  return (
    <label class={`button file-button ${look}`}>
      {text}
      <input type="file" ref={inputRef} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
