import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

// Without one of these, Playwright uses its own: `npx playwright install chromium`.
const chromium =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: "e2e",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  // Tests wait for what they need; these only end one that is stuck.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
});
