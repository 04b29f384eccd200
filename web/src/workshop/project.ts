// A project is a folder of an author's files, with the questions that are being asked about them.
import type { Changes, Files, StoredFile } from "../engine/protocol";

const ROOT = "workshop";
/** The engine passes over a file whose name starts with a dot. */
const SETUP_FILE = ".setup.json";
const LONGEST_NAME = 80;

/** Each field is as it was typed or chosen. An empty one leaves the choice to the workshop. */
export const NO_SETUP = {
  file: "",
  hero: "",
  foe: "",
  isParty: false,
  strategy: "",
  trait: "",
  from: "",
  to: "",
  /** The slider's value, which holds only while the file still says what `triedFor` does, as in `Lamp.life=36`. */
  tried: "",
  triedFor: "",
  entrants: "",
  level: "",
  bot: "",
  parent: "",
};

export type Setup = typeof NO_SETUP;

export interface Project {
  name: string;
  files: Files;
  setup: Setup;
}

export const fileOf = (text: string): StoredFile => ({ text, written: Date.now() });

export const folderOf = (name: string) => `${ROOT}/${name}`;

/** As near as a file or a folder can be called, and be named on a line. */
export function fitName(name: string): string {
  const fit = name.replaceAll(/[\p{C}/\\]/gu, " ").replace(/^[\s.~-]+/, "");
  return [...fit].slice(-LONGEST_NAME).join("").trim() || "untitled";
}

/** The name itself, or else the first of `name 2`, `name 3`… that is not taken. A file keeps its extension. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/( \d+)?(\.[a-z]+)?$/i, ` ${number}$2`);
  return free;
}

export const freeProjectName = (name: string, kept: Project[]) =>
  freeName(name, (name) => kept.some((other) => other.name === name));

/** The known fields of anything, such as a stranger's link has brought. */
export function setupFrom(given: unknown): Setup {
  const fits = ([key, value]: [string, unknown]) =>
    Object.hasOwn(NO_SETUP, key) && typeof value === typeof NO_SETUP[key as keyof Setup];
  return { ...NO_SETUP, ...Object.fromEntries(Object.entries(given ?? {}).filter(fits)) };
}

export const isUntouchedCopy = (copy: Project, { name, files }: Project) =>
  copy.name.startsWith(name) &&
  copy.files.size === files.size &&
  [...files].every(([name, { text }]) => copy.files.get(name)?.text === text);

/** Those among the page's files, the last to be written first. */
export function projectsIn(stored: Files): Project[] {
  const projects = new Map<string, Project>();
  for (const [path, file] of [...stored].sort(([, one], [, other]) => other.written - one.written)) {
    const [root, name, fileName, ...deeper] = path.split("/");
    if (root !== ROOT || !name || !fileName || deeper.length > 0) continue;
    const project = projects.get(name) ?? { name, files: new Map(), setup: NO_SETUP };
    projects.set(name, project);
    if (fileName === SETUP_FILE) project.setup = readSetup(file.text);
    else project.files.set(fileName, file);
  }
  return [...projects.values()].filter(({ files }) => files.size > 0);
}

function readSetup(text: string): Setup {
  try {
    return setupFrom(JSON.parse(text));
  } catch {
    return NO_SETUP;
  }
}

/** What makes its folder hold this project, where it held `before`. */
export function storing({ name, files, setup }: Project, before: Files = new Map()): Changes {
  const changes: Changes = new Map();
  for (const fileName of new Set([...before.keys(), ...files.keys()])) {
    const file = files.get(fileName);
    if (file !== before.get(fileName)) changes.set(`${folderOf(name)}/${fileName}`, file ?? null);
  }
  return changes.set(
    `${folderOf(name)}/${SETUP_FILE}`,
    files.size > 0 ? fileOf(JSON.stringify(setup)) : null,
  );
}

/** A project from elsewhere, under a name by which it replaces nothing. A copy that is still the same is used again. */
export function asACopy(project: Project, kept: Project[]): Project {
  const twin = kept.find((other) => isUntouchedCopy(other, project));
  const name = twin?.name ?? freeProjectName(project.name, kept);
  return { ...project, name };
}
