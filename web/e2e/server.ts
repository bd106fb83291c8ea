import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(process.env.HEATKART_BIN ?? join(import.meta.dirname, "../../target/debug/heatkart"));

/** The real binary, on a data folder and a port of its own. */
export class Server {
  url = "";
  #process?: ChildProcess;

  private constructor(readonly data: string) {}

  static async create() {
    const server = new Server(await mkdtemp(join(tmpdir(), "heatkart-")));
    await server.start();
    return server;
  }

  /** After a kill, starts again at the same address. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(BINARY, ["serve", "--no-open", "--data", this.data, "--port", port], {
      // The binary must need no checkout, and no other program.
      cwd: this.data,
      env: { ...process.env, PATH: "" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) {
      const address = line.match(/http:\S+/)?.[0];
      if (address) {
        this.url = address;
        return;
      }
    }
    throw new Error(`${BINARY} ended without giving its address`);
  }

  /** What another subcommand prints for this data folder. */
  run(...args: string[]) {
    return execFileSync(BINARY, [...args, "--data", this.data], { encoding: "utf8", stdio: "pipe" });
  }

  async kill() {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async remove() {
    await this.kill();
    await rm(this.data, { recursive: true, force: true });
  }
}
