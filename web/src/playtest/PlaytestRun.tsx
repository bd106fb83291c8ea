import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Finding } from "../generated/Finding";
import type { Tone } from "../generated/Tone";
import { say, t } from "../messages";
import { Glyph, type GlyphName } from "../ui/Glyph";
import type { Followed } from "./usePlaytest";

const GLYPHS: Record<Tone, GlyphName> = { good: "tick", plain: "chart", warning: "warning" };

interface PlaytestRunProps {
  followed: Followed;
  /** Whether the track or the rules have changed since it began. */
  outdated: boolean;
  onBack: () => void;
}

export function shareDone({ status }: Followed): number {
  return status?.stage.type === "running" ? status.stage.done : 0;
}

/** One playtest, from the queue to its findings. */
export function PlaytestRun({ followed, outdated, onBack }: PlaytestRunProps): JSX.Element {
  const stage = followed.status?.stage;
  const problem = stage?.type === "failed" ? say(stage.reason) : followed.problem;
  const report = `/api/playtests/${followed.status?.id}/report`;
  const isDone = stage?.type === "done";
  const early = stage?.type === "running" && !problem ? stage.early : undefined;
  // The button that was pressed has gone, and the focus with it.
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => actions.current?.querySelector<HTMLElement>(".button")?.focus(), [isDone]);
  return (
    <>
      {outdated && <p class="playtest-outdated">{t("playtest-outdated")}</p>}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {!problem && !isDone && (
        <Progress ahead={stage?.type === "queued" ? stage.ahead : 0} done={shareDone(followed)} />
      )}
      <div class="row playtest-actions" ref={actions}>
        {isDone && (
          <>
            <a class="button primary" href={report} target="_blank" rel="noopener">
              <Glyph name="chart" />
              {t("playtest-open")}
            </a>
            <a class="button" href={report} download="playtest.html">
              <Glyph name="download" />
              {t("ui-download")}
            </a>
          </>
        )}
        <button type="button" class="button" onClick={onBack}>
          {isDone ? t("playtest-again") : problem ? t("playtest-back") : t("ui-cancel")}
        </button>
      </div>
      {early && (
        <Findings findings={early.findings} help={t("playtest-findings.early", { races: early.races })} />
      )}
      {isDone && <Findings findings={stage.findings} help={t("playtest-findings.help")} />}
    </>
  );
}

function Progress({ ahead, done }: { ahead: number; done: number }): JSX.Element {
  return (
    <div class="playtest-progress">
      <p role="status">{ahead > 0 ? t("playtest-queued", { ahead }) : t("playtest-running")}</p>
      <b aria-hidden="true">{Math.floor(100 * done)}%</b>
      <progress aria-label={t("playtest-progress")} value={done} />
      <small>{t("playtest-running.help")}</small>
    </div>
  );
}

function Findings({ findings, help }: { findings: Finding[]; help: string }): JSX.Element {
  return (
    <>
      <small>{help}</small>
      <ul class="playtest-findings" aria-label={t("playtest-findings")}>
        {findings.map(({ tone, headline, detail }) => (
          <li key={headline} data-tone={tone} lang="en">
            <Glyph name={GLYPHS[tone]} />
            <b>{headline}</b>
            <small>{detail}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
