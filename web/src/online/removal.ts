import type { Entry } from "../generated/Entry";

/** The notices that take a name from a device, or give it to one. */
const CHANGES_HANDS = /^notice-(removed|joined|moved)/;

/** Whether the host has removed this driver. Only the table's notices tell, so it is false once they have been left out. */
export function isRemoved(talk: Entry[], name: string): boolean {
  const last = talk
    .flatMap((entry) => (entry.type === "notice" && entry.message) || [])
    .findLast(({ code, values }) => values?.name === name && CHANGES_HANDS.test(code));
  return last?.code === "notice-removed";
}
