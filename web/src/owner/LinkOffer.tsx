import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { useAttempt } from "../api/useAttempt";
import type { Belongings } from "../generated/Belongings";
import type { LinkPreview } from "../generated/LinkPreview";
import { once } from "../ui/clicks";
import { Dialog } from "../ui/Dialog";

const KINDS: [keyof Belongings, string][] = [
  ["tables", "Races"],
  ["tracks", "Tracks"],
  ["mixes", "Item mixes"],
  ["drafts", "Drafts"],
];

function Holdings({ theirs, mine, lost }: LinkPreview): JSX.Element {
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Saved work</th>
          <th scope="col">{lost ? "Lost device" : "Other device"}</th>
          <th scope="col">This device</th>
        </tr>
      </thead>
      <tbody>
        {KINDS.map(([kind, name]) => (
          <tr key={kind}>
            <th scope="row">{name}</th>
            <td>{theirs[kind]}</td>
            <td>{mine[kind]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Terms(preview: LinkPreview): JSX.Element {
  if (preview.lost) {
    return (
      <>
        <p>
          This link is for a lost device. Its saved work joins this device’s for good, seats and hands
          included, and the devices that had it are shut out.
        </p>
        <Holdings {...preview} />
        <p class="caution">Accept only a link that you asked this server’s operator for.</p>
      </>
    );
  }
  return (
    <>
      <p>
        Both devices will share everything of both, for good: races, tracks, item mixes and drafts, your seats
        and hands included.
      </p>
      <Holdings {...preview} />
      <p class="caution">
        Accept only a link that you made yourself. If somebody sent you this one, they would see your hands
        and could delete your work.
      </p>
    </>
  );
}

interface LinkOfferProps {
  code: string;
  onMerged: () => void;
  onClose: () => void;
}

/** Asks before a device link joins this browser's saved work to another's. */
export function LinkOffer({ code, onMerged, onClose }: LinkOfferProps): JSX.Element {
  const { value: preview, problem } = useAnswer(code, () =>
    request<LinkPreview>("POST", "/links/preview", { code }),
  );
  const { attempt, busy, refusal } = useAttempt();
  const [merged, setMerged] = useState(false);
  const accept = async (): Promise<void> => {
    if (busy || !(await attempt(request("POST", "/links/accept", { code })))) return;
    setMerged(true);
    onMerged();
  };

  const outcome = (text: string, role: "status" | "alert"): JSX.Element => (
    <>
      <p role={role}>{text}</p>
      <button type="button" class="button primary" onClick={once(onClose)}>
        Go on
      </button>
    </>
  );
  const body = (): JSX.Element => {
    if (problem) return outcome(problem, "alert");
    if (!preview) return <p class="muted">Reading the link…</p>;
    if (merged) {
      return outcome(
        preview.lost ? "Your saved work is here." : "The two devices now share their work.",
        "status",
      );
    }
    if (preview.same) {
      return outcome("This device already has that saved work. Open the link on your other one.", "status");
    }
    return (
      <>
        <Terms {...preview} />
        {refusal}
        <div class="row">
          <button type="button" class="button primary" aria-disabled={busy} onClick={once(accept)}>
            {preview.lost ? "Bring the work here" : "Share everything"}
          </button>
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </>
    );
  };
  return (
    <Dialog title="Link this device" onClose={onClose}>
      {body()}
    </Dialog>
  );
}
