import type { ComponentChildren, JSX } from "preact";
import { send } from "../api/http";
import { complain } from "../ui/notices";

const LINK_LIFE_MS = 60_000;

/** Posts `body`, and saves the answer as a file named after `title`. */
export async function download(path: string, body: unknown, title: string, ending: string): Promise<void> {
  const file = await (await send("POST", path, body)).blob();
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["untitled"];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${words.join("-")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

export function titleOf(file: File): string {
  return file.name.replace(/\.[^.]*$/, "").slice(0, 60);
}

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
    input.value = "";
  };
  return (
    <label class={`${look} file-picker`}>
      <input type="file" accept={accept} onChange={(event) => picked(event.currentTarget)} />
      {children}
    </label>
  );
}
