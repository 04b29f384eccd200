import { useEffect } from "preact/hooks";

import { Modal } from "../shell/Modal";
import type { Drafts } from "./drafts";
import { EXAMPLES, FIRST_EXAMPLE } from "./examples";
import { NEW_KINDS, starter } from "./filing";
import { fitName, isUntouchedCopy, NO_SETUP, type Project } from "./project";
import type { Ask } from "./useDialog";

interface Props {
  drafts: Drafts;
  project: Project;
  ask: Ask;
  close: () => void;
}

/** The author's projects, and the examples to begin one from. */
export function Projects({ drafts, project, ask, close }: Props) {
  useEffect(() => void drafts.sync(), []);
  const isAnExample = (kept: Project) => EXAMPLES.some((example) => isUntouchedCopy(kept, example));
  const others = drafts.kept.filter((it) => it.name !== project.name && !isAnExample(it));
  const closing = (deed: () => Promise<unknown>) => () => {
    close();
    void deed();
  };
  const create = async () => {
    const answer = await ask({ title: "A new project", name: "Goblin", choices: NEW_KINDS });
    const made = answer && (await starter(answer.choice, answer.name));
    if (typeof made === "string") drafts.tell(made);
    else if (made)
      await drafts.openCopy({ name: fitName(answer.name), files: new Map([made]), setup: NO_SETUP });
  };
  const rename = async () => {
    const answer = await ask({ title: `Rename “${project.name}”`, name: project.name, choices: ["Rename"] });
    if (answer) await drafts.move(fitName(answer.name));
  };
  const remove = async () => {
    const detail = `${[...project.files.keys()].join(", ")} cannot be brought back.`;
    const answer = await ask({ title: `Delete “${project.name}”?`, detail, choices: ["Delete"] });
    if (answer) await Promise.all([drafts.move(undefined), drafts.open(FIRST_EXAMPLE)]);
  };
  return (
    <Modal title="Projects and examples" close={close}>
      <div class="row">
        <button onClick={closing(create)}>New</button>
        <button onClick={closing(rename)}>Rename this one</button>
        <button onClick={closing(remove)}>Delete it</button>
      </div>
      {others.length > 0 && <h3>Yours</h3>}
      {others.map(({ name, files }) => (
        <button key={name} class="card" onClick={closing(() => drafts.open(FIRST_EXAMPLE, name))}>
          <b>{name}</b>
          <small>{[...files.keys()].join(", ")}</small>
        </button>
      ))}
      <h3>Examples, each of which opens as a project of its own</h3>
      <div class="examples">
        {EXAMPLES.map((example) => (
          <button key={example.name} class="card" onClick={closing(() => drafts.openCopy(example))}>
            <b>{example.name}</b>
            <small>{example.about}</small>
          </button>
        ))}
      </div>
      <button class="quiet" onClick={close}>
        Close
      </button>
    </Modal>
  );
}
