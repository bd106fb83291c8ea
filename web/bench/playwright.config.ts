import config from "../playwright.config";

export default { ...config, testDir: ".", workers: 1, timeout: 0 };
