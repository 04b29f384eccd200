// The page's end of the session: one job at a time, with the stored files read before it and written after.
import type { Changes, Files, Job, Progress } from "./protocol";
import type { Reply } from "./reply";
import { Queue, Runner } from "./runner";
import { Storage } from "./storage";

/** The browser optimises only code that has run, and the gauntlet's file is read only once. */
const WARM_UP = ["gauntlet", "1", "1", "sim Rabbit ScubaArgentine --battles 3000"];

interface Listener {
  progress(progress: Progress | undefined): void;
  storageFailed(why: string): void;
}

/** A job that fails takes its session with it, and the next job begins another. */
export class Client {
  private readonly storage: Storage;
  private readonly runner = new Runner(WARM_UP);
  private readonly queue = new Queue();
  private isWorkerStale = true;
  private folder = "";
  private isAfresh = false;

  constructor(private readonly listener: Listener) {
    this.storage = new Storage((why) => listener.storageFailed(why));
  }

  send = (line: string, columns: number) => this.run<Reply>({ kind: "send", line, columns });
  cancel = () => this.run<Reply>({ kind: "cancel" });
  complete = (typed: string) => this.run<string[]>({ kind: "complete", typed });
  /** Stops the job in hand, if there is one. */
  stop = () => this.runner.stop();

  /** Later jobs go to a new session, which works in this folder. */
  reopen(folder: string) {
    void this.queue.add(() => {
      [this.folder, this.isAfresh] = [folder, true];
      return Promise.resolve();
    });
  }

  /** Lets the page itself look at the files, and change them. */
  withFiles(change: (files: Files) => Changes): Promise<void> {
    return this.queue.add(async () => {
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

  private run<T>(job: Job): Promise<T> {
    return this.queue.add(async () => {
      const isNew = await this.runner.start();
      let unlock: (() => void) | undefined = await this.storage.lock();
      try {
        const isStale = (await this.storage.refresh()) || isNew || this.isWorkerStale;
        const { folder, isAfresh } = this;
        [this.isWorkerStale, this.isAfresh] = [false, false];
        const files = isStale ? this.storage.files : undefined;
        const { json, changes } = await this.runner.run({ job, files, folder, isAfresh }, (progress) => {
          // Other tabs must not wait for long work.
          unlock?.();
          unlock = undefined;
          this.listener.progress(progress);
        });
        if (!unlock) {
          unlock = await this.storage.lock();
          this.isWorkerStale = await this.storage.refresh();
        }
        await this.storage.apply(changes);
        return JSON.parse(json) as T;
      } finally {
        unlock?.();
        this.listener.progress(undefined);
      }
    });
  }
}
