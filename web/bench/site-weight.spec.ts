// What the site downloads, and how its bots compare with native ones. docs/contributors/performance.md has the method.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { nextDecision } from "../e2e/driver";
import { expect, test } from "../e2e/fixtures";
import { BUILT } from "../e2e/site";

const NATIVE = process.env.HEATKART_BIN ?? join(import.meta.dirname, "../../target/release/heatkart");
const [SPELLS, RACES] = [4, 8];

const megabytes = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(BUILT, file))).length, 0) / 1e6;

test("the download", async ({ page, server }) => {
  // Filling the cache for offline use holds up no race.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto("/");
  await page.getByRole("button", { name: /^Race now/ }).click();
  await nextDecision(page);
  const first = megabytes([...new Set(server.asked)].map((path) => (path === "/" ? "index.html" : path)));
  const all = megabytes(readdirSync(BUILT, { recursive: true }).filter((name) => name.includes(".")));
  console.log(`${first.toFixed(2)} MB to the first decision, and ${all.toFixed(2)} MB in all`);
  expect(first).toBeLessThanOrEqual(1.5);
  expect(all).toBeLessThanOrEqual(8);
});

/** In the page: the milliseconds that a table of six bots takes to finish, and the longest that the page was held up. */
async function race(level: string) {
  const ask = async (method, path, body) =>
    (await heatkart.fetch(path, { method, body: body && JSON.stringify(body) })).json();
  const setup = { programme: { type: "race", track: "usa" } };
  const { id } = await ask("POST", "/tables", { setup, seats: Array(6).fill({ type: "bot", level }) });
  const began = performance.now();
  let [held, tick] = [0, began];
  const watch = setInterval(() => {
    [held, tick] = [Math.max(held, performance.now() - tick), performance.now()];
  }, 4);
  // Looking at it sets the bots going. The list is cheap to ask for, and waits for their present spell.
  await ask("GET", `/tables/${id}`);
  while ((await ask("GET", "/tables"))[0].stage !== "finished")
    await new Promise((resolve) => setTimeout(resolve, 5));
  clearInterval(watch);
  const ms = performance.now() - began;
  await heatkart.fetch(`/tables/${id}`, { method: "DELETE" });
  return { ms, held };
}

function simulate(level: string, seed: number) {
  const began = performance.now();
  const drivers = Array(6).fill(level).join();
  execFileSync(NATIVE, [
    "simulate",
    "--threads=1",
    "--track=usa",
    `--races=${RACES}`,
    `--seed=${seed}`,
    `--drivers=${drivers}`,
  ]);
  return performance.now() - began;
}

test("ace", async ({ page }) => {
  await page.goto("/t/none");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(race, "ace");
  let [native, site, held] = [0, 0, 0];
  for (let spell = 0; spell < SPELLS; spell++) {
    // `club` hardly thinks, so its time is that of all the rest: starting, the engine and the store.
    for (const [level, sign] of Object.entries({ ace: 1, club: -1 })) {
      native += sign * simulate(level, spell);
      for (let count = 0; count < RACES; count++) {
        const timed = await page.evaluate(race, level);
        [site, held] = [site + sign * timed.ms, Math.max(held, timed.held)];
      }
    }
  }
  const each = (ms: number) => (ms / SPELLS / RACES).toFixed(0);
  console.log(
    `${each(site)} ms a race against ${each(native)} ms: ${(site / native).toFixed(2)} times. The page waited ${held.toFixed(0)} ms at most`,
  );
  expect(site / native).toBeLessThanOrEqual(3);
});
