// One worker, and the means to stop it.
import wasmAddress from "../generated/engine_bg.wasm?url";
import { fromBase64 } from "./base64";
import type { WorkerMessage, Progress, JobRequest, Result, WorkerSetup } from "./protocol";
import EngineWorker from "./worker?worker&inline";

/** How long a job has to heed a stop, in milliseconds, before its worker is ended. */
const GRACE = 3000;
/** The same where it cannot hear one, and may be about to finish all the same. */
const MOMENT = 200;

/** The worker was ended, since somebody asked for a stop. */
export class Stopped extends Error {}

export const isHosted = location.protocol.startsWith("http");
/** Where links lead. A page on the disk has no address to give. */
export const site = isHosted ? location.origin + location.pathname : undefined;
/** The one-file form carries its engine, gzipped and in base64. */
export const carriedEngine = () => document.getElementById("engine")?.textContent;

async function compile(): Promise<WebAssembly.Module> {
  const carried = carriedEngine();
  if (!carried) {
    const response = await fetch(wasmAddress);
    if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }
  const inflated = new Blob([fromBase64(carried)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/** Every worker runs the same code, so what the browser has optimised for one serves all. */
let compiled: Promise<WebAssembly.Module> | undefined;

/** It takes one job at a time. A job that fails takes its worker with it, and `start` makes another. */
export class Runner {
  private worker: Worker | undefined;
  /** Stops the job in hand, if there is one. */
  stop: () => void = () => undefined;

  /** A new worker first runs the lines of `warmUp`, and forgets them. */
  constructor(private readonly warmUp: string[] = []) {}

  /** Gives whether it had to make a worker, which has no files yet. */
  async start(): Promise<boolean> {
    if (this.worker) return false;
    const engine = await (compiled ??= compile()).catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
    this.worker = new EngineWorker();
    this.worker.postMessage({ engine, site, warmUp: this.warmUp } satisfies WorkerSetup);
    return true;
  }

  async run(request: Omit<JobRequest, "lease">, onProgress: (progress: Progress) => void): Promise<Result> {
    const { worker } = this;
    if (!worker) throw new Error("the engine has not been started");
    const lease = URL.createObjectURL(new Blob());
    let deadline: number | undefined;
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.stop = () => {
          URL.revokeObjectURL(lease);
          deadline ??= setTimeout(() => reject(new Stopped()), isHosted ? GRACE : MOMENT);
        };
        worker.onerror = (event) => reject(new Error(event.message));
        worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
          if ("failure" in data) reject(new Error(data.failure));
          else if ("json" in data) resolve(data);
          else onProgress(data.progress);
        };
        worker.postMessage({ ...request, lease: isHosted ? lease : undefined } satisfies JobRequest);
      });
    } catch (error) {
      worker.terminate();
      this.worker = undefined;
      throw error;
    } finally {
      this.stop = () => undefined;
      clearTimeout(deadline);
      URL.revokeObjectURL(lease);
    }
  }
}

/** Lets each piece of work wait for those before it. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<T>(work: () => Promise<T>): Promise<T> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }
}
