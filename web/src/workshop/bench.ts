// The workshop's questions go to workers of their own. Each is put to a new session, which has the project's
// files and nothing else, as a terminal in their folder would.
import type { Changes, Files } from "../engine/protocol";
import { dataOf, type Data, type Diagnostic, type Part, type Reply } from "../engine/reply";
import { Queue, Runner } from "../engine/runner";

const COLUMNS = 60;

export interface BenchReply<T = Data> {
  data: T;
  parts: Part[];
  /** The files that the line wrote. */
  changes: Changes;
  /** The first, if it failed. */
  error: Diagnostic | undefined;
}

export class Bench {
  private readonly runner = new Runner();
  private readonly queue = new Queue();

  /** Gives nothing if it was called off, which stops the work or keeps it from starting. */
  ask<T>(files: Files, line: string, signal?: AbortSignal): Promise<BenchReply<T> | undefined> {
    const stop = () => this.runner.stop();
    return this.queue.add(async () => {
      let response: BenchReply<T> | undefined;
      try {
        if (!signal?.aborted) await this.runner.start();
        if (signal?.aborted) return undefined;
        signal?.addEventListener("abort", stop);
        const job = { kind: "send", line, columns: COLUMNS } as const;
        const { json, changes } = await this.runner.run(
          { job, files, folder: "", isAfresh: true },
          () => undefined,
        );
        const reply = JSON.parse(json) as Reply;
        const error = reply.parts.find(({ diagnostic }) => diagnostic?.severity === "error")?.diagnostic;
        response = { data: dataOf(reply) as T, parts: reply.parts, changes, error };
      } catch (cause) {
        const error: Diagnostic = {
          severity: "error",
          message: `the engine failed: ${String(cause)}`,
          help: null,
        };
        response = { data: {} as T, parts: [{ diagnostic: error }], changes: new Map(), error };
      } finally {
        signal?.removeEventListener("abort", stop);
      }
      return signal?.aborted ? undefined : response;
    });
  }
}

/** For what the author is waiting on, which no simulation may hold up. */
export const deskBench = new Bench();
/** For the chance to win. */
export const quickBench = new Bench();
export const slowBench = new Bench();
