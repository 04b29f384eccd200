// The session, on a thread of its own, so that the page never freezes.
import { Engine, initSync } from "../generated/engine";
import { Machine } from "./machine";
import type { WorkerMessage, Job, JobRequest, WorkerSetup } from "./protocol";

const answer = (message: WorkerMessage) => postMessage(message);

function perform(engine: Engine, job: Job): string {
  switch (job.kind) {
    case "send":
      return engine.send(job.line, job.columns);
    case "cancel":
      return engine.cancel();
    case "complete":
      return JSON.stringify(engine.complete(job.typed));
  }
}

onmessage = ({ data: setup }: MessageEvent<WorkerSetup>) => {
  const machine = new Machine(setup.site, (progress) => answer({ progress }));
  Object.assign(globalThis, { machine });
  initSync({ module: setup.engine });
  const warming = Engine.open();
  for (const line of setup.warmUp) warming.send(line, 80);
  warming.free();

  let engine: Engine | undefined;
  onmessage = ({ data: { job, files, folder, isAfresh, lease } }: MessageEvent<JobRequest>) => {
    try {
      // The first request always brings the files, in place of any that warming up wrote.
      machine.files = files ?? machine.files;
      machine.begin(folder, lease);
      if (isAfresh || !engine) {
        engine?.free();
        engine = Engine.open();
      }
      answer({ json: perform(engine, job), changes: machine.changes });
    } catch (error) {
      answer({ failure: String(error) });
    }
  };
};
