import { defineConfig } from "@playwright/test";
import { QUICKEST_CHROMIUM } from "./e2e/chromium";

/** What needs no second device runs on both hosts, apart from the tests that are tagged `@server`. */
const ON_BOTH =
  /\/(coach|companion|house-rules|items|race|record|replay|resume|retiring|seasons|teach|variant-editor|variants|workshop)\.spec/;
const ON_SITE = /\/site-/;

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "server", testIgnore: ON_SITE },
    { name: "site", testMatch: [ON_BOTH, ON_SITE], grepInvert: /@server/ },
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: "100%",
  reporter: "list",
  // Tests wait for what they need; these only end one that is stuck.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: QUICKEST_CHROMIUM,
  },
});
