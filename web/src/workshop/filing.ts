// Files into a project and out of it. None is replaced or removed without a question.
import { fromBase64 } from "../engine/base64";
import type { StoredFile } from "../engine/protocol";
import { spell } from "../engine/words";
import { download, read } from "../shell/transfer";
import { deskBench } from "./bench";
import type { Drafts } from "./drafts";
import { STARTERS } from "./examples";
import { fileOf, fitName, freeName } from "./project";
import type { Ask } from "./useDialog";

export const NEW_KINDS = ["Creature", "Gauntlet", "Adventure", "Script"];

/** The file that a kind starts as, or else why not. */
export async function starter(
  kind: string,
  name: string,
): Promise<[name: string, file: StoredFile] | string> {
  const stem = fitName(name).replace(/\.(toml|dw)$/i, "");
  if (kind === "Script") return [`${stem}.dw`, fileOf(STARTERS.script)];
  if (kind !== "Creature") {
    const text = STARTERS[kind === "Gauntlet" ? "gauntlet" : "adventure"];
    return [`${stem}.toml`, fileOf(text.replace(/^name = .*/m, () => `name = ${JSON.stringify(stem)}`))];
  }
  const response = await deskBench.ask<{ created: string }>(new Map(), spell(["new", stem]));
  const path = response?.data.created ?? "";
  const file = response?.changes.get(path);
  if (!file) return `${name} cannot be made: ${response?.error?.message}`;
  // Its first comments are for a terminal.
  return [path.slice(path.lastIndexOf("/") + 1), fileOf(file.text.replace(/^(#.*\n)+/, ""))];
}

export class Filing {
  constructor(
    private readonly drafts: Drafts,
    private readonly ask: Ask,
  ) {}

  async take(files: File[]) {
    const refusals: string[] = [];
    for (const file of files) {
      try {
        await this.place(fitName(file.name), await read(file));
      } catch (error) {
        refusals.push(`${file.name} cannot be taken: ${(error as Error).message}.`);
      }
    }
    this.drafts.tell(refusals.join(" ") || undefined);
  }

  async create() {
    const answer = await this.ask({ title: "A new file", name: "Goblin", choices: NEW_KINDS });
    const made = answer && (await starter(answer.choice, answer.name));
    if (typeof made === "string") this.drafts.tell(made);
    else if (made) await this.place(...made);
  }

  download(name: string) {
    const { text = "", original } = this.drafts.project?.files.get(name) ?? {};
    download(name, original === undefined ? text : fromBase64(original));
  }

  async rename(name: string) {
    const answer = await this.ask({ title: `Rename ${name}`, name, choices: ["Rename"] });
    const file = this.drafts.project?.files.get(name);
    if (!answer || !file) return;
    // The extension says what kind of file it is, so it stays unless another is given.
    const wanted = fitName(
      answer.name.includes(".") ? answer.name : answer.name + (/\.\w+$/.exec(name)?.[0] ?? ""),
    );
    if (wanted !== name && (await this.place(wanted, file))) this.drafts.put(name, undefined);
  }

  async remove(name: string) {
    const question = {
      title: `Delete ${name}?`,
      detail: "It cannot be brought back.",
      choices: ["Delete"],
    };
    if (await this.ask(question)) this.drafts.put(name, undefined);
  }

  /** Gives whether it was put in, and opens it if so. */
  private async place(wanted: string, file: StoredFile): Promise<boolean> {
    const files = () => this.drafts.project?.files ?? new Map<string, StoredFile>();
    let name = wanted;
    if ((files().get(name) ?? file).text !== file.text) {
      const answer = await this.ask({
        title: `Replace ${name}?`,
        detail: "There is a draft of that name here, and it is not the same.",
        choices: ["Keep both", "Replace"],
      });
      if (!answer) return false;
      if (answer.choice === "Keep both") name = freeName(name, (name) => files().has(name));
    }
    this.drafts.put(name, file);
    this.drafts.choose({ file: name });
    return true;
  }
}
