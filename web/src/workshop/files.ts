import { limits } from "../api/catalog";
import { send } from "../api/http";
import { t } from "../messages";

const LINK_LIFE_MS = 60_000;

/** Posts `body`, and saves the answer as a file named after `title`. */
export async function download(path: string, body: unknown, title: string, ending: string): Promise<void> {
  const file = await (await send("POST", path, body)).blob();
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [t("workshop-untitled").toLowerCase()];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${words.join("-")}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

export function titleOf(file: File): string {
  return [...file.name.replace(/\.[^.]*$/, "")].slice(0, limits.design_name).join("");
}
