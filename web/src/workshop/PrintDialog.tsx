import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useAttempt } from "../api/useAttempt";
import type { Language } from "../generated/Language";
import type { Paper } from "../generated/Paper";
import type { PrintOrder } from "../generated/PrintOrder";
import type { PrintPart } from "../generated/PrintPart";
import { language, t } from "../messages";
import type { Version } from "../playtest/versions";
import { Dialog } from "../ui/Dialog";
import { labelled, Segments, Switch } from "../ui/fields";
import { Action } from "./Action";
import { download } from "./files";
import { paperFor } from "./paper";

const PAPERS: [Paper, string][] = [
  ["a4", t("editor-paper.a4")],
  ["letter", t("editor-paper.letter")],
  ["a3", t("editor-paper.a3")],
  ["single", t("editor-paper.single")],
];

const TOKENS: [PrintPart | null, string][] = [
  [null, t("ui-none")],
  ["new-tokens", t("printing-tokens.new")],
  ["tokens", t("printing-tokens.all")],
];

interface PrintDialogProps {
  version: Version;
  name: string;
  /** Whether to offer first only what an owner of the published game lacks. */
  isForOwners: boolean;
  /** The fields that choose the track or the rules. */
  children: ComponentChildren;
  onClose: () => void;
}

export function PrintDialog({
  version,
  name,
  isForOwners,
  children,
  onClose,
}: PrintDialogProps): JSX.Element {
  const [paper, setPaper] = useState(paperFor(navigator.language));
  const [parts, setParts] = useState<PrintPart[]>(
    isForOwners ? ["new-tokens", "guide"] : ["board", "tokens", "guide"],
  );
  const [lowInk, setLowInk] = useState(false);
  const { attempt, refusal } = useAttempt();
  const order: PrintOrder = { ...version, paper, parts, low_ink: lowInk, language: language.id as Language };
  const print = async (): Promise<void> => {
    if (await attempt(download("/workshop/print", order, name, "pdf"))) onClose();
  };
  const replace = (old: PrintPart | null, part: PrintPart | null): void =>
    setParts([...parts.filter((other) => other !== old), ...(part ? [part] : [])]);
  const toggle = (part: PrintPart): JSX.Element => (
    <Switch
      {...labelled(`printing-${part}`)}
      value={parts.includes(part)}
      onChange={(on) => replace(part, on ? part : null)}
    />
  );
  const tokens = parts.find((part) => TOKENS.some(([choice]) => choice === part)) ?? null;
  return (
    <Dialog title={t("editor-print.title")} onClose={onClose}>
      {children}
      {toggle("board")}
      <Segments
        {...labelled("printing-tokens")}
        choices={TOKENS}
        value={tokens}
        onChange={(part) => replace(tokens, part)}
      />
      {toggle("guide")}
      {toggle("blanks")}
      <Segments {...labelled("editor-paper")} choices={PAPERS} value={paper} onChange={setPaper} />
      <Switch {...labelled("printing-low-ink")} value={lowInk} onChange={setLowInk} />
      {refusal}
      <Action glyph="download" label={t("editor-print.download")} primary act={print} />
    </Dialog>
  );
}
