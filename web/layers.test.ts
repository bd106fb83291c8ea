// @vitest-environment node
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve, sep } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import biome from "./biome.json";

/** The folders of each layer, from the bottom up. */
const LAYERS = biome.overrides.map(
  ({ includes }) =>
    includes
      .join()
      .match(/\{(.*)\}/)?.[1]
      ?.split(",") ?? [],
);
const FOLDERS = LAYERS.flat();
const layerOf = (folder: string): number => LAYERS.findIndex((layer) => layer.includes(folder));

/** What Biome's `rule` says of a project that has these files, and our configuration. */
function lint(rule: string, files: Record<string, string>): string {
  const project = mkdtempSync(join(tmpdir(), "heatkart-layers-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  cpSync("biome.json", join(project, "biome.json"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  const command = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=github"];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: project, encoding: "utf8" });
  expect(status).toBe(1);
  return stdout
    .split("\n")
    .filter((line) => line.startsWith("::error") && line.includes(rule))
    .join("\n");
}

test("every folder belongs to one layer", () => {
  const found = readdirSync("src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect([...FOLDERS, "generated"].sort()).toEqual(found.map(({ name }) => name).sort());
});

test("the linter refuses every import from a higher layer, and no other", () => {
  const probes = FOLDERS.flatMap((from) =>
    FOLDERS.flatMap((to) => [
      { from, to, path: `src/${from}/to-${to}.ts`, source: `../${to}/file` },
      { from, to, path: `src/${from}/inner/to-${to}.ts`, source: `../../${to}/inner/file` },
    ]),
  );
  const files = Object.fromEntries(probes.map(({ path, source }) => [path, `import "${source}";`]));
  const report = lint("noRestrictedImports", files);
  const refused = probes.filter(({ path }) => report.includes(path));
  expect(refused).toEqual(probes.filter(({ from, to }) => layerOf(to) > layerOf(from)));
}, 60_000);

test("the linter refuses files that import each other", () => {
  const files = { "src/ui/a.ts": 'import "./b";', "src/ui/b.ts": 'import "./a";' };
  expect(lint("noImportCycles", files)).toContain("src/ui/a.ts");
}, 60_000);

// Biome sees circles of files only. This order rules out circles of folders too.
test("within a layer, a folder imports only from those listed before it", () => {
  const backwards = FOLDERS.flatMap((folder, rank) =>
    readdirSync(join("src", folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.tsx?$/.test(name))
      .flatMap((name) => {
        const file = join("src", folder, name);
        return [...readFileSync(file, "utf8").matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
          .map(([, source = ""]) => relative("src", join(dirname(file), source)))
          .filter((target) => FOLDERS.indexOf(target.split(sep)[0] ?? "") > rank)
          .map((target) => `${file} imports ${target}`);
      }),
  );
  expect(backwards).toEqual([]);
});
