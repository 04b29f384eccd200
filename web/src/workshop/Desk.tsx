// The files of a project, the editor, and what `check` has found.
import { useMemo, useState } from "preact/hooks";

import { FilePicker } from "../shell/FilePicker";
import { Complaint } from "../shell/Transcript";
import type { Drafts } from "./drafts";
import { Editor, type Spot } from "./editor/Editor";
import { namesIn } from "./editor/outline";
import type { Filing } from "./filing";
import { kindOf, type Inspection } from "./inspection";
import { fileOf, type Project } from "./project";

const MOST_PROBLEMS = 20;
/** With fewer creatures, scrolling is as quick as a list. */
const WORTH_A_LIST = 5;

interface Props {
  drafts: Drafts;
  filing: Filing;
  project: Project;
  file: string;
  inspection: Inspection | undefined;
}

export function Desk({ drafts, filing, project: { files }, file, inspection }: Props) {
  const [spot, setSpot] = useState<Spot>();
  const text = files.get(file)?.text ?? "";
  const checked = inspection?.files.get(file)?.text;
  const diagnostics = inspection?.diagnostics ?? [];
  const kind = kindOf(file, inspection);
  const creatures = useMemo(() => {
    const names = ["table", "words"].includes(kind) ? [] : namesIn(checked ?? "");
    return names.map(({ name }, place) => (
      <option key={place} value={place}>
        {name}
      </option>
    ));
  }, [checked]);
  const goToCreature = (place: number) =>
    setSpot({ line: text.slice(0, namesIn(text)[place]?.from).split(/\r\n?|\n/).length });
  return (
    <section class="desk" aria-label="Files">
      <div class="row files">
        {[...files.keys()].sort().map((name) => (
          <button
            key={name}
            class="tab"
            aria-pressed={name === file}
            onClick={() => drafts.choose({ file: name })}
          >
            {name}
            {diagnostics.some((it) => it.file === name && it.severity === "error") && (
              <b class="bad" aria-label=", which has a mistake">
                {" "}
                !
              </b>
            )}
          </button>
        ))}
      </div>
      <div class="row filing">
        <button class="quiet" onClick={() => void filing.create()}>
          New file
        </button>
        <FilePicker label="Add files" take={(files) => void filing.take(files)} />
        <button class="quiet" onClick={() => filing.download(file)}>
          Download
        </button>
        <button class="quiet" onClick={() => void filing.rename(file)}>
          Rename
        </button>
        {files.size > 1 && (
          <button class="quiet" onClick={() => void filing.remove(file)}>
            Delete
          </button>
        )}
        {creatures.length >= WORTH_A_LIST && (
          <select
            aria-label="Go to a creature"
            value=""
            onChange={({ currentTarget }) => goToCreature(Number(currentTarget.value))}
          >
            <option value="">Go to…</option>
            {creatures}
          </select>
        )}
      </div>
      <Editor
        {...{ file, kind, text, spot }}
        diagnostics={checked === text ? diagnostics : undefined}
        onEdit={(text) => drafts.put(file, fileOf(text))}
      />
      <div class="problems" role="status" aria-label="Mistakes">
        {diagnostics.length === 0 && (
          <small>{inspection ? "No mistakes. Drafts are kept as you type." : "Checking…"}</small>
        )}
        {diagnostics.slice(0, MOST_PROBLEMS).map((diagnostic, place) => (
          <button
            key={place}
            onClick={() => {
              if (!diagnostic.file || !files.has(diagnostic.file)) return;
              drafts.choose({ file: diagnostic.file });
              setSpot({ line: diagnostic.line ?? 1, column: diagnostic.column });
            }}
          >
            <Complaint {...diagnostic} />
          </button>
        ))}
      </div>
    </section>
  );
}
