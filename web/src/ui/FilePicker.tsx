import type { ComponentChildren, JSX } from "preact";
import { complain } from "./notices";

interface FilePickerProps {
  class: string;
  accept?: string;
  onPick: (file: File) => Promise<void>;
  children: ComponentChildren;
}

/** Looks like a button or a tile, and asks for a file. One can also be dropped on it. */
export function FilePicker({ class: look, accept, onPick, children }: FilePickerProps): JSX.Element {
  const picked = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await onPick(file).catch(complain);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return (
    <label class={`${look} file-picker`}>
      <input type="file" accept={accept} onChange={(event) => picked(event.currentTarget)} />
      {children}
    </label>
  );
}
