import type { JSX } from "preact";
import { useState } from "preact/hooks";

export interface Attempt<T> {
  /** Waits for a request, and says whether it was carried out. */
  attempt: (answer: Promise<T>) => Promise<boolean>;
  busy: boolean;
  value?: T;
  /** Why the last request was refused, to be shown beside the control: a dialog would cover a toast. */
  refusal?: JSX.Element;
}

/** The outcome of what a control last asked of the server. */
export function useAttempt<T>(): Attempt<T> {
  const [outcome, setOutcome] = useState<Omit<Attempt<T>, "attempt">>({ busy: false });
  const attempt = async (answer: Promise<T>): Promise<boolean> => {
    setOutcome({ busy: true });
    try {
      setOutcome({ busy: false, value: await answer });
      return true;
    } catch (error) {
      const refusal = (
        <p class="problem" role="alert">
          {(error as Error).message}
        </p>
      );
      setOutcome({ busy: false, refusal });
      return false;
    }
  };
  return { attempt, ...outcome };
}
