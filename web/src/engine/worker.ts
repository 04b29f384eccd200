// The session, on a thread of its own, so that the page never freezes.
import { Engine, initSync } from "../generated/engine";
import { Machine } from "./machine";
import type { Answer, Job, Request, Setup } from "./protocol";

const answer = (message: Answer) => postMessage(message);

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

onmessage = ({ data: setup }: MessageEvent<Setup>) => {
  const machine = new Machine(setup.site, (progress) => answer({ progress }));
  Object.assign(globalThis, { machine });
  initSync({ module: setup.engine });
  const rehearsal = Engine.open();
  for (const line of setup.warmUp) rehearsal.send(line, 80);
  rehearsal.free();

  let engine: Engine | undefined;
  onmessage = ({ data: { job, files, folder, isAfresh, lease } }: MessageEvent<Request>) => {
    try {
      // The first request always brings the files, in place of any that the rehearsal wrote.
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
