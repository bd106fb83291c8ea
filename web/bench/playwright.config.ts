import { WHOLE_CHROMIUM } from "../e2e/chromium";
import config from "../playwright.config";

export default {
  ...config,
  testDir: ".",
  workers: 1,
  timeout: 0,
  use: { ...config.use, launchOptions: WHOLE_CHROMIUM },
};
