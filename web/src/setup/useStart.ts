import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { request } from "../api/http";
import type { Created } from "../generated/Created";
import type { NewTable } from "../generated/NewTable";
import { stored } from "../shell/stored";
import { complain } from "../ui/notices";

/** The table that was last started from the set-up form. */
export const lastTable = stored<Partial<NewTable>>("setup", {});

/** Creates a table and goes to it. */
export function useStart(): { start: (table: NewTable) => Promise<void>; starting: boolean } {
  const { route } = useLocation();
  const [starting, setStarting] = useState(false);
  const start = async (table: NewTable): Promise<void> => {
    setStarting(true);
    await request<Created>("POST", "/tables", table).then(({ id }) => route(`/t/${id}`), complain);
    setStarting(false);
  };
  return { start, starting };
}
