import { useEffect, useRef, useState } from "preact/hooks";
import { PassingError } from "./http";

const RETRY_MS = 3000;

interface Answer<T> {
  value?: T;
  problem?: string;
}

/** The answer to a request, which is made again when `key` changes, and every so often while it may yet succeed. */
export function useAnswer<T>(key: unknown, ask: () => Promise<T>): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { key?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    const attempt = (): void => {
      if (!wanted) return;
      ask().then(
        (value) => wanted && setAnswer({ key, value }),
        (error: Error) => {
          if (wanted) setAnswer({ key, problem: error.message });
          if (error instanceof PassingError) setTimeout(attempt, RETRY_MS);
        },
      );
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return answer.key === key ? answer : {};
}

/** The same, with the last value on show until the next has come. */
export function useLatestAnswer<T>(key: unknown, ask: () => Promise<T>): Answer<T> & { isBehind: boolean } {
  const { value, problem } = useAnswer(key, ask);
  const shown = useRef(value);
  shown.current = value ?? shown.current;
  return { value: shown.current, problem, isBehind: value === undefined };
}
