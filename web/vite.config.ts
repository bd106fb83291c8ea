import { defineConfig } from "vite";

// `npm run dev` reloads the client as it is edited, against a running `heatkart serve`.
const server = process.env.HEATKART_URL ?? "http://127.0.0.1:4328";

export default defineConfig({
  server: { fs: { allow: [".", "../locales"] }, proxy: { "/api": { target: server, ws: true } } },
});
