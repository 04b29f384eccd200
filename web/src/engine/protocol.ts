// The messages between the page and its worker.

export interface StoredFile {
  text: string;
  /** In milliseconds. */
  written: number;
  /** In base64, the bytes of a file that came in as anything but plain UTF-8. An edit leaves them behind. */
  original?: string;
}

export type Files = Map<string, StoredFile>;

/** By path. Null stands for a file that was removed. */
export type Changes = Map<string, StoredFile | null>;

export interface WorkerSetup {
  engine: WebAssembly.Module;
  site: string | undefined;
  warmUp: string[];
}

export type Job =
  { kind: "send"; line: string; columns: number } | { kind: "cancel" } | { kind: "complete"; typed: string };

export interface JobRequest {
  job: Job;
  /** All of them, if they are not as the worker last left them. */
  files: Files | undefined;
  /** Where paths start from, but for those in the data folder. */
  folder: string;
  /** The job is the first of a new session. */
  isAfresh: boolean;
  /** The address of a blob, which the page revokes to stop the job. A page on the disk cannot share one. */
  lease: string | undefined;
}

export interface Progress {
  task: string;
  /** From 0 to 1, if the end is in sight. */
  share: number | undefined;
}

export interface Result {
  json: string;
  changes: Changes;
}

export type WorkerMessage = { progress: Progress } | Result | { failure: string };
