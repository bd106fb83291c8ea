import type { JSX } from "preact";
import { count } from "../ui/words";
import { usePlaytest } from "./usePlaytest";
import type { NewPlaytest, PlaytestStatus } from "./wire";

interface PlaytestRunProps {
  wanted: NewPlaytest;
  onBack: () => void;
}

/** One playtest, from the queue to its findings. */
export function PlaytestRun({ wanted, onBack }: PlaytestRunProps): JSX.Element {
  const { status, problem } = usePlaytest(wanted);
  if (status?.stage.type === "done") return <Findings id={status.id} findings={status.stage.findings} />;
  return (
    <>
      {problem ? (
        <p class="problem" role="alert">
          {problem}
        </p>
      ) : (
        <Progress stage={status?.stage} />
      )}
      <button type="button" class="button" onClick={onBack}>
        {problem ? "Back" : "Cancel"}
      </button>
    </>
  );
}

function Progress({ stage }: { stage: PlaytestStatus["stage"] | undefined }): JSX.Element {
  const ahead = stage?.type === "queued" ? stage.ahead : 0;
  const done = stage?.type === "running" ? stage.done : 0;
  return (
    <div class="playtest-progress">
      <p role="status">
        {ahead > 0 ? `Waiting behind ${count(ahead, "playtest")}.` : "The bots are racing."}
      </p>
      <b aria-hidden="true">{Math.floor(100 * done)}%</b>
      <progress aria-label="Progress" value={done} />
    </div>
  );
}

function Findings({ id, findings }: { id: string; findings: string[] }): JSX.Element {
  const report = `/api/playtests/${id}/report`;
  return (
    <>
      <div class="row playtest-links">
        <a class="button primary" href={report} target="_blank" rel="noopener">
          Open the report
        </a>
        <a class="button" href={report} download="playtest.html">
          Download
        </a>
      </div>
      <ul class="playtest-findings" aria-label="Findings">
        {findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
    </>
  );
}
