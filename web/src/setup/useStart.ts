import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import type { Created } from "../generated/Created";
import type { NewTable } from "../generated/NewTable";
import { stored } from "../shell/stored";
import { complain } from "../ui/notices";

/** The table that was last started from the set-up form. */
export const lastTable = stored<Partial<NewTable>>("setup", {});

interface Starter {
  start(table: NewTable): Promise<void>;
  startLesson(): Promise<void>;
  starting: boolean;
}

/** Creates a table and goes to it. */
export function useStart(): Starter {
  const { route } = useLocation();
  const [starting, setStarting] = useState(false);
  const create = async (path: string, table?: NewTable): Promise<void> => {
    setStarting(true);
    await request<Created>("POST", path, table).then(({ id }) => route(`/t/${id}`), complain);
    setStarting(false);
  };
  return { start: (table) => create("/tables", table), startLesson: () => create("/lessons"), starting };
}
