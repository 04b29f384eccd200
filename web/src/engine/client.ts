// The page's end of the session: one job at a time, with the stored files read before it and written after.
import wasmAddress from "../generated/engine_bg.wasm?url";
import type { Answer, Changes, Files, Job, Progress, Request, Setup } from "./protocol";
import type { Reply } from "./reply";
import { Storage } from "./storage";
import EngineWorker from "./worker?worker&inline";

/** How long a job has to heed a stop, in milliseconds, before its worker is ended. */
const GRACE = 3000;
/** The same where it cannot hear one, and may be about to finish all the same. */
const MOMENT = 200;

/** The worker was ended, since the player asked for a stop. */
export class Stopped extends Error {}

export const isHosted = location.protocol.startsWith("http");
/** The one-file form carries its engine, gzipped and in base64. */
export const carriedEngine = () => document.getElementById("engine")?.textContent;

async function compile(): Promise<WebAssembly.Module> {
  const carried = carriedEngine();
  if (!carried) {
    const response = await fetch(wasmAddress);
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }
  const binary = atob(carried);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

export interface Listener {
  progress(progress: Progress | undefined): void;
  storageFailed(why: string): void;
}

/** A job that fails takes its session with it, and the next job begins another. */
export class Client {
  private readonly storage: Storage;
  private engine: Promise<WebAssembly.Module> | undefined;
  private worker: Worker | undefined;
  private isWorkerStale = true;
  private queue: Promise<unknown> = Promise.resolve();
  /** Stops the job in hand, if there is one. */
  stop: () => void = () => undefined;

  constructor(private readonly listener: Listener) {
    this.storage = new Storage((why) => listener.storageFailed(why));
  }

  send = (line: string, columns: number) => this.run<Reply>({ kind: "send", line, columns });
  cancel = () => this.run<Reply>({ kind: "cancel" });
  complete = (typed: string) => this.run<string[]>({ kind: "complete", typed });

  /** Lets the page itself look at the files, and change them. */
  withFiles(change: (files: Files) => Changes): Promise<void> {
    return this.inTurn(async () => {
      const unlock = await this.storage.lock();
      try {
        await this.storage.refresh();
        this.isWorkerStale = true;
        await this.storage.apply(change(this.storage.files));
      } finally {
        unlock();
      }
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private run<T>(job: Job): Promise<T> {
    return this.inTurn(async () => {
      const worker = (this.worker ??= await this.startWorker());
      let unlock: (() => void) | undefined = await this.storage.lock();
      try {
        this.isWorkerStale = (await this.storage.refresh()) || this.isWorkerStale;
        const { json, changes } = await this.ask(worker, job, () => {
          // Other tabs must not wait for long work.
          unlock?.();
          unlock = undefined;
        });
        if (!unlock) {
          unlock = await this.storage.lock();
          this.isWorkerStale = await this.storage.refresh();
        }
        await this.storage.apply(changes);
        return JSON.parse(json) as T;
      } catch (error) {
        worker.terminate();
        this.worker = undefined;
        throw error;
      } finally {
        unlock?.();
      }
    });
  }

  private async startWorker(): Promise<Worker> {
    const engine = await (this.engine ??= compile()).catch((error: unknown) => {
      this.engine = undefined;
      throw error;
    });
    const worker = new EngineWorker();
    worker.postMessage({
      engine,
      site: isHosted ? location.origin + location.pathname : undefined,
    } satisfies Setup);
    this.isWorkerStale = true;
    return worker;
  }

  private async ask(worker: Worker, job: Job, onLongWork: () => void) {
    const lease = URL.createObjectURL(new Blob());
    let deadline: number | undefined;
    try {
      return await new Promise<{ json: string; changes: Changes }>((resolve, reject) => {
        this.stop = () => {
          URL.revokeObjectURL(lease);
          deadline ??= setTimeout(() => reject(new Stopped()), isHosted ? GRACE : MOMENT);
        };
        worker.onerror = (event) => reject(new Error(event.message));
        worker.onmessage = ({ data }: MessageEvent<Answer>) => {
          if ("failure" in data) return reject(new Error(data.failure));
          if ("json" in data) return resolve(data);
          onLongWork();
          this.listener.progress(data.progress);
        };
        const files = this.isWorkerStale ? this.storage.files : undefined;
        worker.postMessage({ job, files, lease: isHosted ? lease : undefined } satisfies Request);
        this.isWorkerStale = false;
      });
    } finally {
      this.stop = () => undefined;
      clearTimeout(deadline);
      URL.revokeObjectURL(lease);
      this.listener.progress(undefined);
    }
  }
}
