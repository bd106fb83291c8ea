import type { JSX } from "preact";
import { percentDone, say, t } from "../messages";
import { type Followed, isUnderWay } from "./usePlaytest";

export function shareDone({ status }: Followed): number {
  return status?.stage.type === "running" ? status.stage.done : 0;
}

/** How far the bots are, or why they have stopped. Nothing once they are done. */
export function Progress({ followed, help }: { followed: Followed; help: string }): JSX.Element | null {
  const stage = followed.status?.stage;
  const problem = stage?.type === "failed" ? say(stage.reason) : followed.problem;
  if (problem) {
    return (
      <p class="problem" role="alert">
        {problem}
      </p>
    );
  }
  if (!isUnderWay(followed)) return null;
  const [ahead, done] = [stage?.type === "queued" ? stage.ahead : 0, shareDone(followed)];
  return (
    <div class="playtest-progress">
      <p role="status">{ahead > 0 ? t("playtest-queued", { ahead }) : t("playtest-running")}</p>
      <b aria-hidden="true">{percentDone(done)}</b>
      <progress aria-label={t("playtest-progress")} value={done} />
      <small>{help}</small>
    </div>
  );
}
