import { defineConfig, mergeConfig } from "vitest/config";
import build from "./vite.config.ts";

export default mergeConfig(
  build,
  defineConfig({ test: { include: ["*.test.ts", "src/**/*.test.{ts,tsx}"], environment: "happy-dom" } }),
);
