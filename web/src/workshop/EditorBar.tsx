import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { address } from "../api/paths";
import { isOccupied } from "../browser/useKeys";
import type { Rules } from "../guide/rules";
import { t } from "../messages";
import { BarButton, TopBar } from "../shell/TopBar";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";
import type { Keeper } from "./keeping/keeper";
import { finishTyping, save } from "./keeping/useKeeper";
import { nameOf, type Work } from "./work";

/** Why the work is not safe or, failing that, what has been done to it elsewhere. */
function Bulletin({ keeper }: { keeper: Keeper<Work> }): JSX.Element | null {
  const [problem, news] = [keeper.problem.value, keeper.news.value];
  if (problem) {
    const fate = keeper.standing.value === "unsent" ? "workshop-only-in-browser" : "workshop-only-in-tab";
    return (
      <p class="bulletin" role="alert">
        <Glyph name="warning" />
        <span>{t(fate, { problem })}</span>
      </p>
    );
  }
  if (!news) return null;
  const dismiss = (): void => {
    keeper.news.value = null;
  };
  return (
    <p class="bulletin" role="alert">
      <span>{news}</span>
      <button type="button" aria-label={t("ui-dismiss")} onClick={dismiss}>
        <Glyph name="close" />
      </button>
    </p>
  );
}

/** The top of an editor: where this is, whether it is saved, undo and redo, and their keys. */
export function EditorBar({ keeper, rules }: { keeper: Keeper<Work>; rules?: Rules }): JSX.Element {
  const { draft } = keeper;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === "s") {
        finishTyping();
        save(keeper).catch(complain);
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
      <a href={address("/workshop")}>{t("workshop")}</a>
      <h1>{nameOf(draft.work.value)}</h1>
      <span class="chip" data-standing={keeper.standing.value}>
        {t(`workshop-standing-${keeper.standing.value}`)}
      </span>
    </span>
  );
  return (
    <>
      <TopBar status={status} rules={rules}>
        <BarButton
          glyph="undo"
          label={t("workshop-undo")}
          disabled={!draft.canUndo.value}
          onClick={() => draft.undo()}
        />
        <BarButton
          glyph="redo"
          label={t("workshop-redo")}
          disabled={!draft.canRedo.value}
          onClick={() => draft.redo()}
        />
      </TopBar>
      <Bulletin keeper={keeper} />
    </>
  );
}
