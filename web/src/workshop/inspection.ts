// What `check` and `list` say of a project's files, a moment after each edit.
import { useEffect, useState } from "preact/hooks";

import type { Files } from "../engine/protocol";
import type { Diagnostic } from "../engine/reply";
import { deskBench } from "./bench";

/** After the last key, in milliseconds. */
const PAUSE = 150;

export type Kind = "creature" | "gauntlet" | "adventure" | "script" | "table" | "words";

/** A row of `list`. */
export interface Creature {
  name: string;
  source: string;
  broken?: true;
  abstract?: true;
  array?: string[];
  party?: string[];
  traits?: Record<string, number>;
  life?: number | null;
  strength?: number | null;
  charisma?: number | null;
  weapon?: number | null;
}

export interface Inspection {
  /** As they were then. */
  files: Files;
  diagnostics: Diagnostic[];
  kinds: Map<string, Kind>;
  creatures: Creature[];
}

interface Checked {
  diagnostics?: Diagnostic[];
  kinds?: Record<string, Kind>;
}

export const hasMistakes = ({ diagnostics }: Inspection) => diagnostics.some((it) => it.severity === "error");

const bare = (path: string) => path.replace(/^\.\//, "");

/** The engine reads TOML and scripts, and any other file is for a command to name. */
export function kindOf(name: string, inspection: Inspection | undefined): Kind {
  if (/\.toml(\.txt)?$/i.test(name)) return inspection?.kinds.get(name) ?? "creature";
  return /\.dw$/i.test(name) ? "script" : /\.(csv|tsv|jsonl?)$/i.test(name) ? "table" : "words";
}

/** A file that is half edited keeps the kind and the creatures that it had `before`. */
async function inspect(files: Files, before: Inspection | undefined, signal: AbortSignal) {
  const isChecked = [...files.keys()].some((name) => !["table", "words"].includes(kindOf(name, undefined)));
  const checked = await deskBench.ask<Checked>(files, isChecked ? "check ." : "check", signal);
  const listed = await deskBench.ask<{ creatures?: Creature[] }>(files, "list --creatures .", signal);
  if (!checked || !listed) return undefined;

  const diagnostics = checked.data.diagnostics ?? (checked.error ? [checked.error] : []);
  const found = Object.entries(checked.data.kinds ?? {}).map(([path, kind]) => [bare(path), kind] as const);
  const kinds = new Map([...(before?.kinds ?? []), ...found]);
  const now = (listed.data.creatures ?? []).map((creature) => ({
    ...creature,
    source: bare(creature.source),
  }));
  const old = before?.creatures ?? [];
  const isHeld = ({ source }: Creature) => held.has(source);
  const wasSound = (source: string) =>
    (kinds.get(source) ?? "creature") !== "creature" || old.some((it) => it.source === source && !it.broken);
  const held = new Set([...new Set(now.filter((it) => it.broken).map((it) => it.source))].filter(wasSound));
  return {
    files,
    diagnostics: diagnostics.map((it) => ({ ...it, file: it.file && bare(it.file) })),
    kinds,
    creatures: [...now.filter((it) => !isHeld(it)), ...old.filter(isHeld)],
  };
}

export function useInspection(files: Files): Inspection | undefined {
  const [inspection, setInspection] = useState<Inspection>();
  useEffect(() => {
    const stale = new AbortController();
    const look = async () => {
      const latest = await inspect(files, inspection, stale.signal);
      if (latest) setInspection(latest);
    };
    const timer = setTimeout(() => void look(), inspection ? PAUSE : 0);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [files]);
  return inspection;
}
