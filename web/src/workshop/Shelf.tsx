import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { address } from "../api/paths";
import { trackSize } from "../api/tracks";
import { rich, t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";
import { type Design, destroy, discardDraft } from "./designs";
import { editorPath } from "./keeping/pieces";
import { Likeness } from "./Likeness";
import { nameOf, type Work } from "./work";

function detailOf(work: Work): string {
  if ("spec" in work) return trackSize(work.spec);
  return work.variant.author ? t("workshop-by", { author: work.variant.author }) : "";
}

function chipOf({ saved, draft, isUnsent }: Design): string | undefined {
  return (
    draft &&
    (isUnsent ? t("workshop-standing-unsent") : saved ? t("workshop-unsaved") : t("workshop-standing-draft"))
  );
}

interface ShelfProps {
  designs: Design[];
  onDeleted: () => void;
}

export function Shelf({ designs, onDeleted }: ShelfProps): JSX.Element | null {
  const [doomed, setDoomed] = useState<(Design & { name: string }) | null>(null);
  const confirm = (act: (design: Design) => Promise<void>) => async (): Promise<void> => {
    setDoomed(null);
    if (doomed) await act(doomed).catch(complain);
    onDeleted();
  };
  const entry = (design: Design): JSX.Element | null => {
    const [work, chip] = [design.draft ?? design.saved, chipOf(design)];
    if (!work) return null;
    const name = nameOf(work);
    return (
      <li key={design.id}>
        <a class="track" href={address(editorPath(design))}>
          <Likeness work={work} />
          <b>{name}</b> <small class="muted">{detailOf(work)}</small>
          {chip && <span class="chip">{chip}</span>}
        </a>
        <button
          type="button"
          aria-label={t("ui-delete-named", { name })}
          onClick={() => setDoomed({ ...design, name })}
        >
          <Glyph name="bin" />
        </button>
      </li>
    );
  };
  if (designs.length === 0) return null;
  return (
    <>
      <ul class="tracks shelf">{designs.map(entry)}</ul>
      {doomed && (
        <Dialog title={t("workshop-delete", { kind: doomed.kind })} onClose={() => setDoomed(null)}>
          <p>{rich("workshop-delete.text", { name: doomed.name })}</p>
          {doomed.saved && doomed.draft && (
            <button type="button" class="button" onClick={confirm(discardDraft)}>
              {t("workshop-delete.discard")}
            </button>
          )}
          <button type="button" class="button primary" onClick={confirm(destroy)}>
            {t("ui-delete")}
          </button>
        </Dialog>
      )}
    </>
  );
}
