// Files in and out: a save, an author's file, or all the data at once.
import { toBase64 } from "../engine/base64";
import type { Changes, Files, StoredFile } from "../engine/protocol";
import { quoted } from "../engine/words";
import type { Sitting } from "./sitting";

const EXPORT_FORMAT = 1;
const LARGEST = 32 << 20;

export function download(name: string, content: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadSave(sitting: Sitting) {
  const path = (await sitting.sendAsCommand("save"))?.saved;
  if (typeof path !== "string") return;
  await sitting.client.withFiles((files) => {
    download(path.slice(path.lastIndexOf("/") + 1), files.get(path)?.text ?? "");
    return new Map();
  });
}

export function exportAll(sitting: Sitting) {
  return sitting.client.withFiles((files) => {
    download("dwemthy.json", JSON.stringify({ dwemthy: EXPORT_FORMAT, files: Object.fromEntries(files) }));
    return new Map();
  });
}

/** Nothing is replaced: a file that is in the way moves to `old/`, under a name that is free. */
function placing(arrivals: [string, StoredFile][], files: Files): Changes {
  const changes: Changes = new Map(arrivals);
  for (const [path, { text }] of arrivals) {
    const old = files.get(path);
    if (!old || old.text === text) continue;
    let number = 1;
    while (files.has(`old/${number}/${path}`)) number++;
    changes.set(`old/${number}/${path}`, old);
  }
  return changes;
}

const isFile = (value: unknown): value is StoredFile =>
  typeof (value as StoredFile | null)?.text === "string" && Number.isFinite((value as StoredFile).written);

/** Nothing, if the text is no export. */
function readExport(text: string): [string, StoredFile][] | undefined {
  if (!/^\s*\{\s*"dwemthy"/.test(text)) return undefined;
  const { dwemthy: format, files } = JSON.parse(text) as { dwemthy: number; files?: Record<string, unknown> };
  if (format > EXPORT_FORMAT) throw new Error("it was exported by a newer dwemthy");
  const entries = Object.entries(files ?? {});
  if (!files || !entries.every(([, file]) => isFile(file))) throw new Error("it is damaged");
  return entries as [string, StoredFile][];
}

/** Its errors say why, in words for the user. */
export async function read(file: File): Promise<StoredFile> {
  if (file.size > LARGEST) throw new Error("it is past the limit of 32 MiB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad's "Unicode" is UTF-16, behind this mark.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    const isPlain = encoding === "utf-8" && new Blob([text]).size === bytes.length;
    return { text, written: Date.now(), ...(!isPlain && { original: toBase64(bytes) }) };
  } catch {
    throw new Error("it is not text in UTF-8");
  }
}

/** A save is loaded, an export is imported, and any other file is kept for the prompt to name. */
export async function take(file: File, sitting: Sitting) {
  sitting.enter(undefined);
  try {
    const arrival = await read(file);
    const name = file.name.replaceAll("/", "");
    const arrivals = readExport(arrival.text);
    const kept: string[] = [];
    await sitting.client.withFiles((files) => {
      const changes = placing(arrivals ?? [[name, arrival]], files);
      kept.push(
        ...[...changes.keys()].filter(
          (path) => path.startsWith("old/") && !arrivals?.some(([own]) => own === path),
        ),
      );
      return changes;
    });
    if (arrivals) sitting.tell(`Imported ${arrivals.length} files from ${name}.`);
    else if (/\.dw$/i.test(name)) await sitting.sendAsCommand(`load ${quoted(name)}`);
    else if (/\.toml$/i.test(name)) await sitting.sendAsCommand(`check ${quoted(name)}`);
    else sitting.tell(`${name} is here now, for any command that takes a file.`);
    if (kept.length > 0) sitting.tell(`What stood in the way is kept, as ${kept.join(", ")}.`);
  } catch (error) {
    const why = error instanceof SyntaxError ? "it is damaged" : (error as Error).message;
    sitting.tell({ severity: "error", message: `${file.name} cannot be taken: ${why}`, help: null });
  }
}
