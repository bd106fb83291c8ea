import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../../api/http";
import { useAnswer } from "../../api/useAnswer";
import { useAttempt } from "../../api/useAttempt";
import type { ItemMix } from "../../generated/ItemMix";
import type { VariantFile } from "../../generated/VariantFile";
import { t } from "../../messages";
import { RefusedFile } from "../../setup/RefusedFile";
import { loadExamples } from "../../setup/variants";
import { Dialog } from "../../ui/Dialog";
import { FilePicker } from "../../ui/FilePicker";
import { labelled, TextField } from "../../ui/fields";
import { titleOf } from "../files";
import { editorPath } from "../keeping/pieces";
import { VariantEmblems } from "../Likeness";
import { Way } from "../Way";
import { newId } from "../work";
import { ofMix } from "./beginnings";
import { draftOf, VariantOffer } from "./VariantOffer";
import "./offer.css";

interface Opened {
  /** Of the file, or the word for a link. */
  name: string;
  found: VariantFile;
}

function PasteDialog({
  onOpen,
  onClose,
}: {
  onOpen: (opened: Opened) => void;
  onClose: () => void;
}): JSX.Element {
  const [link, setLink] = useState("");
  const { attempt, refusal } = useAttempt();
  const open = async (): Promise<void> =>
    onOpen({ name: t("variant-offer.link"), found: await request("POST", "/workshop/open-link", { link }) });
  const submit = (event: Event): void => {
    event.preventDefault();
    void attempt(open());
  };
  return (
    <Dialog title={t("workshop-way-link")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField {...labelled("variant-paste")} value={link} onChange={setLink} />
        {refusal}
        <button type="submit" class="button primary" disabled={!link.trim()}>
          {t("variant-paste.open")}
        </button>
      </form>
    </Dialog>
  );
}

/** The ways to begin a variant. */
export function VariantWays(): JSX.Element {
  const { route } = useLocation();
  const { value: examples = [] } = useAnswer("examples", loadExamples);
  const [shown, show] = useState<Opened | "paste">();
  const close = (): void => show(undefined);
  const begin = (): void => route(`${editorPath({ kind: "variant", id: newId() })}?from=kart`);
  const openFile = async (file: File): Promise<void> => {
    const found = await request<VariantFile>("POST", "/workshop/import-variant", file);
    if (found.type === "sound") found.variant.name ||= titleOf(file);
    show({ name: file.name, found });
  };
  const openMix = async (file: File): Promise<void> =>
    route(await draftOf(ofMix(titleOf(file), await request<ItemMix>("POST", "/workshop/import-mix", file))));
  return (
    <>
      <div class="tiles">
        <button type="button" class="tile" onClick={begin}>
          <Way glyph="box" code="workshop-way-new-variant" />
        </button>
        <FilePicker class="tile" onPick={openFile}>
          <Way glyph="upload" code="workshop-way-variant-file" />
        </FilePicker>
        <button type="button" class="tile" onClick={() => show("paste")}>
          <Way glyph="link" code="workshop-way-link" />
        </button>
        <FilePicker class="tile" onPick={openMix}>
          <Way glyph="list" code="workshop-way-mix-file" />
        </FilePicker>
      </div>
      <h3 class="eyebrow">{t("workshop-examples")}</h3>
      <div class="tiles">
        {examples.map((info) => (
          <button
            key={info.variant.name}
            type="button"
            class="tile variant-example"
            lang="en"
            onClick={() => show({ name: "", found: { type: "sound", ...info } })}
          >
            <VariantEmblems variant={info.variant} />
            <span>
              <b>{info.variant.name}</b> <small class="tile-text">{info.variant.notes}</small>
            </span>
          </button>
        ))}
      </div>
      {shown === "paste" && <PasteDialog onOpen={show} onClose={close} />}
      {typeof shown === "object" && (
        <Dialog
          title={
            shown.found.type === "sound"
              ? shown.found.variant.name || t("house-rules-unnamed")
              : t("house-rules-faults")
          }
          onClose={close}
        >
          {shown.found.type === "sound" ? (
            <VariantOffer info={shown.found} />
          ) : (
            <RefusedFile name={shown.name} faults={shown.found.faults} />
          )}
        </Dialog>
      )}
    </>
  );
}
