import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import type { NewPlaytest, PlaytestStatus } from "./wire";

const POLL_MS = 400;

interface Followed {
  status?: PlaytestStatus;
  problem?: string;
}

/** Starts a playtest and follows it. Unmounting cancels one that is not done. */
export function usePlaytest(wanted: NewPlaytest): Followed {
  const [followed, setFollowed] = useState<Followed>({});
  useEffect(() => {
    let left = false;
    async function follow(): Promise<void> {
      let status = await request<PlaytestStatus>("POST", "/playtests", wanted);
      const path = `/playtests/${status.id}`;
      while (status.stage.type === "queued" || status.stage.type === "running") {
        if (left) return request("DELETE", path);
        setFollowed({ status });
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        status = await request<PlaytestStatus>("GET", path);
      }
      setFollowed(status.stage.type === "failed" ? { problem: status.stage.message } : { status });
    }
    follow().catch((error: Error) => setFollowed({ problem: error.message }));
    return () => {
      left = true;
    };
  }, [wanted]);
  return followed;
}
