// A project on its way to somebody else, in a link or in a page of its own. Both hold the same JSON.
import { fromBase64, toBase64 } from "../engine/base64";
import { carriedEngine, site } from "../engine/runner";
import type { Sitting } from "../shell/sitting";
import { asACopy, fileOf, fitName, folderOf, projectsIn, setupFrom, storing, type Project } from "./project";

const FORMAT = 1;
const PREFIX = "#workshop=";
const LARGEST = 8 << 20;
const MOST_FILES = 200;
const DAMAGED = "it is cut off or damaged";

interface Parcel {
  format: number;
  name: string;
  files: Record<string, string>;
  setup: object;
  /** In a page, the line that it opens with. */
  line?: string;
}

function pack({ name, files, setup }: Project, line?: string): string {
  const texts = Object.fromEntries([...files].map(([name, { text }]) => [name, text]));
  const chosen = Object.fromEntries(Object.entries(setup).filter(([, value]) => value));
  return JSON.stringify({ format: FORMAT, name, files: texts, setup: chosen, line } satisfies Parcel);
}

function unpack({ format, name, files, setup }: Partial<Parcel>): Project {
  if (typeof format === "number" && format > FORMAT) throw new Error("it was made by a newer dwemthy");
  const texts = Object.entries(files ?? {});
  if (typeof name !== "string" || texts.length === 0 || texts.some(([, text]) => typeof text !== "string"))
    throw new Error(DAMAGED);
  return {
    name: `${fitName(name).replace(/ \(copy\)( \d+)?$/, "")} (copy)`,
    files: new Map(texts.map(([name, text]) => [fitName(name), fileOf(text)])),
    setup: setupFrom(setup),
  };
}

/** What both ends of a link hold it to. */
function ensureFits(bytes: number, files: number) {
  if (bytes > LARGEST || files > MOST_FILES)
    throw new RangeError(`it is past a link's limit of 8 MiB, or of ${MOST_FILES} files`);
}

export async function linkTo(project: Project): Promise<string> {
  const json = new Blob([pack(project)]);
  ensureFits(json.size, project.files.size);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate-raw")));
  const base64 = toBase64(new Uint8Array(await deflated.arrayBuffer()));
  return `${site ?? ""}${PREFIX}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export const isProjectLink = (fragment: string) => fragment.startsWith(PREFIX);

/** Its errors say why, in words for the user. */
export async function fromLink(fragment: string): Promise<Project> {
  let size = 0;
  const metered = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > LARGEST) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  let parcel: Partial<Parcel> | null = null;
  try {
    // Chat programs take the end of the sentence for part of a link.
    const base64 = fragment.slice(PREFIX.length).replace(/[=.,)!]+$/, "");
    const bytes = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
    parcel = (await new Response(inflated.pipeThrough(metered)).json()) as Partial<Parcel> | null;
  } catch {
    // An empty parcel is reported below, unless it was the size that stopped it.
  }
  ensureFits(size, Object.keys(parcel?.files ?? {}).length);
  return unpack(parcel ?? {});
}

/** The one-file form of the page, with no game in it. */
async function blankPage(): Promise<string> {
  if (carriedEngine()) {
    const page = document.documentElement.cloneNode(true) as HTMLElement;
    page.querySelector("#app")?.replaceChildren();
    page.querySelector("#parcel")?.remove();
    return `<!doctype html>${page.outerHTML}`;
  }
  const response = await fetch("dwemthy.html").catch(() => undefined);
  if (!response?.ok) throw new Error("dwemthy.html could not be fetched from beside this page");
  return response.text();
}

/** Has the service worker keep it, so that a page can be made with no network. */
export function keepBlankPage() {
  if (carriedEngine() || !("serviceWorker" in navigator)) return;
  const fetchIt = () => void blankPage().catch(() => undefined);
  if (navigator.serviceWorker.controller) fetchIt();
  navigator.serviceWorker.addEventListener("controllerchange", fetchIt);
}

/** A page that opens straight into this line, among these files. */
export async function pageOf(project: Project, line: string): Promise<string> {
  const page = await blankPage();
  // With no `<` left in it, no text can end the element that it stands in.
  const parcel = pack(project, line).replaceAll("<", "\\u003c");
  const end = page.lastIndexOf("</body>");
  return `${page.slice(0, end)}<script type="application/json" id="parcel">${parcel}</script>${page.slice(end)}`;
}

/** Plays the parcel of such a page. Its files go into the workshop, as a copy. */
export async function playCarried(json: string, sitting: Sitting) {
  const parcel = JSON.parse(json) as Parcel;
  let project = unpack(parcel);
  await sitting.client.withFiles((stored) => storing((project = asACopy(project, projectsIn(stored)))));
  await sitting.play({ folder: folderOf(project.name), isFromWorkshop: false }, parcel.line ?? "");
}
