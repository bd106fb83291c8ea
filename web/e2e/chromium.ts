import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const WHOLE = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The first of these on the PATH. Without one, Playwright uses its own: `npx playwright install chromium`. */
function launching(names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

/** The shell draws the same pages, and needs about a third less time for a test. */
export const QUICKEST_CHROMIUM = launching(["chromium-headless-shell", ...WHOLE]);

/** For notifications and installing, which the shell lacks, and for benchmarks. */
export const WHOLE_CHROMIUM = launching(WHOLE);
