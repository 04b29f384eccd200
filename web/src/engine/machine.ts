// All that the engine can reach. Files are in memory here, and the page stores what changes.
import type { Changes, Files, Progress } from "./protocol";

/** In milliseconds. Work that ends sooner shows no progress. */
const PATIENCE = 300;
const BETWEEN_GLANCES = 100;

function tidy(path: string): string {
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** A busy worker gets no messages, but it can ask whether a blob is still there. */
function exists(blob: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", blob, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

export class Machine {
  files: Files = new Map();
  changes: Changes = new Map();
  private folder = "";
  private lease: string | undefined;
  private nextGlance = Infinity;
  private isStopped = false;
  private latest: Progress = { task: "working", share: undefined };

  constructor(
    private readonly address: string | undefined,
    private readonly report: (progress: Progress) => void,
  ) {}

  begin(folder: string, lease: string | undefined) {
    this.folder = folder;
    this.changes = new Map();
    this.lease = lease;
    this.isStopped = false;
    this.nextGlance = performance.now() + PATIENCE;
    this.latest = { task: "working", share: undefined };
  }

  private locate = (path: string) => tidy(/^data(\/|$)/.test(path) ? path : `${this.folder}/${path}`);

  now = () => Date.now();
  seed = () => crypto.getRandomValues(new BigUint64Array(1))[0];
  site = () => this.address;
  read = (path: string) => this.files.get(this.locate(path))?.text;
  written = (path: string) => this.files.get(this.locate(path))?.written;

  list(folder: string): string[] {
    const prefix = this.locate(folder) && `${this.locate(folder)}/`;
    const within = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(within.flatMap((path) => path.slice(prefix.length).split("/", 1)))];
  }

  write(path: string, text: string) {
    const file = { text, written: Date.now() };
    this.files.set(this.locate(path), file);
    this.changes.set(this.locate(path), file);
  }

  remove(path: string): boolean {
    const existed = this.files.delete(this.locate(path));
    if (existed) this.changes.set(this.locate(path), null);
    return existed;
  }

  interrupted(): boolean {
    if (!this.isStopped && performance.now() >= this.nextGlance) {
      this.report(this.latest);
      this.isStopped = this.lease !== undefined && !exists(this.lease);
      this.nextGlance = performance.now() + BETWEEN_GLANCES;
    }
    return this.isStopped;
  }

  progress(task: string, done: number, total: number | undefined) {
    this.latest = { task, share: total ? done / total : undefined };
  }
}
