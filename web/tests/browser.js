// What the tests and the benchmark share.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

export const repository = resolve(import.meta.dirname, "../..");
export const dist = join(repository, "web/dist");

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
};

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** A plain static host, with the page in a subfolder. `edit` may change a file on its way out. */
export async function host(edit = (name, bytes) => bytes) {
  const server = createServer((request, response) => {
    const name = request.url.replace("/games/", "") || "index.html";
    try {
      const bytes = edit(name, readFileSync(join(dist, name)));
      response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}/games/`, close };
}

/** The terminal's program, and a data folder of its own. */
const terminal = (profile) => ({
  program: join(process.env.CARGO_TARGET_DIR ?? join(repository, "target"), profile, "dwemthy"),
  env: { DWEMTHY_HOME: mkdtempSync(join(tmpdir(), "dwemthy-")), RAYON_NUM_THREADS: "1" },
});

/** What it prints when a shell in this folder is given these words for it. */
export function inAShell(words, cwd) {
  const { program, env } = terminal("debug");
  return execFileSync("/bin/sh", ["-c", `"$0" ${words}`, program], { env, cwd, encoding: "utf8" });
}

/** The objects that it prints for these lines. */
export function native(profile, lines, options = {}) {
  const { program, env } = terminal(profile);
  const output = execFileSync(program, ["--json"], {
    input: lines.join("\n"),
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    ...options,
  });
  return output
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
}

/** Runs in the page before its own code, and notes the data of each reply in `window.heard`. */
export function overhear() {
  window.heard = [];
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => {
        for (const part of JSON.parse(data.json ?? "{}").parts ?? [])
          if (part.data) window.heard.push(part.data);
      });
    }
  };
}
