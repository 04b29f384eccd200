// The workshop. It stays on the page while its game is played, so that the way back finds all as it was.
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";

import { spell } from "../engine/words";
import type { Sitting, State } from "../shell/sitting";
import { Answers } from "./answers/Answers";
import { HeadlineListener } from "./answers/Headline";
import { Desk } from "./Desk";
import { Drafts } from "./drafts";
import { FIRST_EXAMPLE } from "./examples";
import { Filing } from "./filing";
import { useInspection } from "./inspection";
import { Manual } from "./Manual";
import { renamed } from "./matchup";
import { fromLink, isProjectLink, keepBlankPage } from "./parcel";
import { fileOf, folderOf, type Project } from "./project";
import { Projects } from "./Projects";
import { ShareProject } from "./ShareProject";
import { playing, subjectOf } from "./subject";
import { useDialog } from "./useDialog";
import "./workshop.css";

const VIEWS = ["Edit", "Answers", "Manual"] as const;
/** As in the style sheet. A wider screen always has the editor. */
const NARROW = "(width < 48rem)";

interface Props {
  sitting: Sitting;
  state: State;
}

/** Opens the link in the address as a copy, or else the project that this tab had. */
async function arrive(drafts: Drafts) {
  const fragment = location.hash;
  let failure: string | undefined;
  if (isProjectLink(fragment)) {
    try {
      await drafts.openCopy(await fromLink(fragment));
      drafts.tell("This is your own copy. Nothing that you do to it reaches whoever sent it.");
    } catch (error) {
      failure = `That link cannot be opened: ${(error as Error).message}.`;
    }
    history.replaceState(null, "", "#workshop");
  }
  if (!drafts.project) await drafts.open(FIRST_EXAMPLE);
  if (failure) drafts.tell(failure);
}

export function Workshop({ sitting, state }: Props) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [drafts] = useState(() => new Drafts(sitting.client));
  useLayoutEffect(() => {
    const look = () => void arrive(drafts);
    drafts.onChange = () => redraw(undefined);
    look();
    keepBlankPage();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const { project, opening } = drafts;
  return project ? <OpenProject key={opening} {...{ sitting, state, drafts, project }} /> : null;
}

function OpenProject({ sitting, state, drafts, project }: Props & { drafts: Drafts; project: Project }) {
  const { files, setup } = project;
  const [view, setView] = useState<(typeof VIEWS)[number]>(matchMedia(NARROW).matches ? "Edit" : "Answers");
  const [headline, setHeadline] = useState<string>();
  const [dialog, setDialog] = useState<"projects" | "share">();
  const { ask, dialog: question } = useDialog();
  const filing = useMemo(() => new Filing(drafts, ask), []);
  const isShown = state.screen === "workshop";

  const file = files.has(setup.file) ? setup.file : ([...files.keys()].sort()[0] ?? "");
  const inspection = useInspection(files);
  const isOutdated = inspection?.files !== files;
  const latest = useMemo(
    () => (inspection?.files.has(file) ? subjectOf(file, setup, inspection, isOutdated) : undefined),
    [file, setup, inspection, isOutdated],
  );
  // A file that has yet to be inspected leaves the answers as they were.
  const held = useRef(latest);
  const subject = (held.current = latest ?? (held.current && { ...held.current, isOutdated }));
  const inspected = useRef(inspection);
  useLayoutEffect(() => {
    const choice = inspected.current && inspection && renamed(setup, inspected.current, inspection);
    inspected.current = inspection;
    if (choice) drafts.choose(choice);
  }, [inspection]);

  // Play waits for the inspection of the last key, since that may have changed who is in the fight.
  const [isStarting, setStarting] = useState(false);
  const focused = useRef<HTMLElement>();
  useEffect(() => {
    if (!isStarting || !latest || isOutdated) return;
    setStarting(false);
    const { activeElement } = document;
    focused.current = (activeElement?.shadowRoot?.activeElement ?? activeElement) as HTMLElement;
    // With a seed, a long game starts at once and does not offer the last try.
    const line = spell([...playing(latest), "--seed", Math.floor(Math.random() * 1e6)]);
    void drafts
      .sync()
      .then(() => sitting.play({ folder: folderOf(drafts.project?.name ?? ""), isFromWorkshop: true }, line));
  }, [isStarting, latest]);

  useLayoutEffect(() => {
    if (!isShown) return;
    focused.current?.focus({ preventScroll: true });
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    const drop = (event: DragEvent) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void filing.take([...event.dataTransfer.files]);
    };
    const press = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
      key === "Enter" && (ctrlKey || metaKey) && !document.querySelector("dialog") && setStarting(true);
    addEventListener("drop", drop, first);
    addEventListener("keydown", press, first);
    return () => listening.abort();
  }, [isShown]);

  const answers = useMemo(
    () =>
      subject && (
        <Answers
          subject={subject}
          choose={drafts.choose}
          write={(name, edit) => drafts.put(name, fileOf(edit(drafts.project?.files.get(name)?.text ?? "")))}
          keep={(pack) => void filing.take([pack])}
        />
      ),
    [subject],
  );
  const close = () => setDialog(undefined);
  const news = state.warning ?? drafts.news;
  return (
    <div class="workshop" data-view={view} inert={!isShown}>
      <header>
        <button class="quiet" onClick={() => void sitting.goHome()}>
          <span aria-hidden="true">‹ </span>Games
        </button>
        <h1>
          <span class="unseen">Workshop: </span>
          <button class="quiet" onClick={() => setDialog("projects")}>
            <span aria-hidden="true">▾ </span>
            {project.name}
          </button>
        </h1>
        <button class="wide" onClick={() => setDialog("projects")}>
          Projects and examples
        </button>
        <button onClick={() => setDialog("share")}>Share</button>
        <button class="primary" title="Ctrl-Enter" onClick={() => setStarting(true)}>
          Play
        </button>
      </header>
      <main>
        {news && (
          <p class="news" role="alert">
            {news}
            {!state.warning && (
              <button class="quiet" onClick={() => drafts.tell(undefined)}>
                Dismiss
              </button>
            )}
          </p>
        )}
        <Desk {...{ drafts, filing, project, file, inspection }} />
        <nav class="row" aria-label="Views">
          {VIEWS.map((name) => (
            <button
              key={name}
              class="tab"
              data-shows={name}
              aria-pressed={name === view}
              onClick={() => setView(name)}
            >
              {name} {name === "Answers" && view !== name && <b>{headline}</b>}
            </button>
          ))}
        </nav>
        <div class="side answers" role="region" aria-label="Answers" tabIndex={0}>
          <HeadlineListener.Provider value={setHeadline}>
            {answers ?? <p class="dim">The rabbit is being fetched…</p>}
          </HeadlineListener.Provider>
        </div>
        <div class="side" role="region" aria-label="Manual" tabIndex={0} hidden={view !== "Manual"}>
          <Manual kind={subject?.kind ?? "creature"} />
        </div>
      </main>
      {dialog === "projects" && <Projects {...{ drafts, project, ask, close }} />}
      {dialog === "share" && latest && !isOutdated && (
        <ShareProject project={project} subject={latest} close={close} />
      )}
      {question}
    </div>
  );
}
