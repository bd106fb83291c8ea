import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import { BarButton, TopBar } from "../shell/TopBar";
import { isOccupied } from "../shell/useKeys";
import { Glyph, type GlyphName } from "../ui/Glyph";
import { announce, complain } from "../ui/notices";
import type { Draft } from "./drafts";

/** Saves a draft at `path`, as `body` gives it. It rejects if the server refuses. */
export function useSave<T>(draft: Draft<T>, path: string, body: (work: T) => unknown): () => Promise<void> {
  const { route, path: here } = useLocation();
  return async () => {
    const work = draft.work.value;
    await request("PUT", path, body(work));
    draft.markSaved(work);
    // The address may still name what the work started from.
    if (location.pathname === here) route(here, true);
    announce("Saved.");
  };
}

interface ActionProps {
  glyph: GlyphName;
  label: string;
  primary?: boolean;
  act: () => Promise<void>;
}

/** A button for something that takes a moment and may be refused. */
export function Action({ glyph, label, primary, act }: ActionProps): JSX.Element {
  const [busy, setBusy] = useState(false);
  const run = async (): Promise<void> => {
    setBusy(true);
    await act().catch(complain);
    setBusy(false);
  };
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-disabled={busy}
      onClick={() => busy || run()}
    >
      <Glyph name={glyph} />
      {label}
    </button>
  );
}

interface EditorBarProps<T> {
  draft: Draft<T>;
  title: string;
  save: () => Promise<void>;
}

/** The top of an editor: where this is, whether it is saved, undo and redo, and their keys. */
export function EditorBar<T>({ draft, title, save }: EditorBarProps<T>): JSX.Element {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === "s") {
        // A number that is still being typed counts.
        document.querySelector("input[type=number]:focus")?.dispatchEvent(new Event("change"));
        save().catch(complain);
      } else if (isOccupied()) return;
      else if (key === "y" || (key === "z" && event.shiftKey)) draft.redo();
      else if (key === "z") draft.undo();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
  const status = (
    <span class="editor-status">
      <a href="/workshop">Workshop</a>
      <h1>{title || "Untitled"}</h1>
      <span class="chip">{draft.isSaved.value ? "Saved" : "Draft"}</span>
    </span>
  );
  return (
    <TopBar status={status}>
      <BarButton glyph="undo" label="Undo" disabled={!draft.canUndo.value} onClick={() => draft.undo()} />
      <BarButton glyph="redo" label="Redo" disabled={!draft.canRedo.value} onClick={() => draft.redo()} />
    </TopBar>
  );
}

export function NameField({ name, onInput }: { name: string; onInput: (name: string) => void }): JSX.Element {
  return (
    <label class="field name-field">
      <b>Name</b>
      <input
        class="input"
        maxLength={60}
        value={name}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
