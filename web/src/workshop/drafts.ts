// The project in the editor, which is stored as it changes and follows what other tabs do to it.
import type { Client } from "../engine/client";
import type { Changes, Files, StoredFile } from "../engine/protocol";
import { openProject } from "../shell/memory";
import { asACopy, freeProjectName, projectsIn, storing, type Project, type Setup } from "./project";

export class Drafts {
  project: Project | undefined;
  /** Counts the projects that have been opened. It outlasts a change of name. */
  opening = 0;
  /** All that are stored. */
  kept: Project[] = [];
  /** Something that the author should be told. */
  news: string | undefined;
  onChange: () => void = () => undefined;
  /** The project as this tab and the storage last agreed on it. */
  private agreed: Project | undefined;
  private pending: Promise<void> | undefined;
  private writing = 0;
  private readonly tabs = new BroadcastChannel("dwemthy workshop");

  constructor(private readonly client: Client) {
    this.tabs.onmessage = () => void this.sync();
    addEventListener("focus", () => void this.sync());
    addEventListener("beforeunload", (event) => {
      if (this.writing > 0 || this.project?.files !== this.agreed?.files) event.preventDefault();
    });
  }

  /** Opens one that is stored: by default this tab's, or the latest. With none, it opens the `example`. */
  open(example: Project, name = openProject.get()) {
    return this.transact((kept) => {
      const project = kept.find((it) => it.name === name) ?? kept[0];
      return this.show(project ?? example, project?.files);
    });
  }

  openCopy(project: Project) {
    return this.transact((kept) => this.show(asACopy(project, kept)));
  }

  /** With no file, it removes the one of that name. */
  put(name: string, file: StoredFile | undefined) {
    const files = new Map(this.project?.files);
    if (file) files.set(name, file);
    else files.delete(name);
    this.change({ files });
  }

  choose = (choice: Partial<Setup>) => {
    if (this.project) this.change({ setup: { ...this.project.setup, ...choice } });
  };

  tell(news: string | undefined) {
    this.news = news;
    this.onChange();
  }

  /** With no name, it removes the project, and another must be opened. */
  move(name: string | undefined) {
    return this.transact((kept) => {
      const { project } = this;
      if (!project || name === project.name) return new Map();
      const stored = kept.find((it) => it.name === project.name)?.files;
      const removal = storing({ ...project, files: new Map() }, stored);
      if (name === undefined) return removal;
      const moved = { ...project, name: freeProjectName(name, kept) };
      return new Map([...removal, ...this.agree(moved)]);
    });
  }

  /** Stores what has changed here, and takes up what has changed elsewhere. */
  sync(): Promise<void> {
    return (this.pending ??= this.transact((kept) => {
      this.pending = undefined;
      return this.merge(kept);
    }));
  }

  private change(change: Partial<Project>) {
    if (this.project) this.project = { ...this.project, ...change };
    this.onChange();
    void this.sync();
  }

  private merge(kept: Project[]): Changes {
    const { project, agreed } = this;
    if (!project || !agreed) return new Map();
    const theirs = kept.find(({ name }) => name === project.name)?.files;
    // Another tab has removed it. It comes back only if it is edited here.
    if (!theirs) return project.files === agreed.files ? new Map<string, null>() : this.agree(project);

    let { files } = project;
    for (const name of new Set([...agreed.files.keys(), ...theirs.keys()])) {
      const [own, base, other] = [project.files, agreed.files, theirs].map((it) => it.get(name));
      if (other?.text === base?.text || other?.text === own?.text) continue;
      if (own?.text !== base?.text) return this.fork(project, kept);
      files = new Map(files);
      if (other) files.set(name, other);
      else files.delete(name);
    }
    const changes = this.agree({ ...project, files }, theirs);
    if (project === agreed) changes.clear();
    return changes;
  }

  private fork(project: Project, kept: Project[]): Changes {
    const name = freeProjectName(project.name, kept);
    this.news = `Another tab changed the same file, so this tab goes on in a copy, “${name}”.`;
    return this.agree({ ...project, name });
  }

  private show(project: Project, stored?: Files): Changes {
    [this.opening, this.news] = [this.opening + 1, undefined];
    return this.agree(project, stored);
  }

  private agree(project: Project, stored?: Files): Changes {
    this.project = this.agreed = project;
    openProject.set(project.name);
    return storing(project, stored);
  }

  private async transact(work: (kept: Project[]) => Changes) {
    let changes: Changes = new Map();
    await this.client.withFiles((stored) => {
      this.kept = projectsIn(stored);
      changes = work(this.kept);
      if (changes.size > 0) this.writing++;
      return changes;
    });
    if (changes.size > 0) {
      this.writing--;
      this.tabs.postMessage("changed");
    }
    this.onChange();
  }
}
