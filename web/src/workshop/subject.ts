// The open file as something to ask about and to play, and the words that name it on a line.
import { kindOf, type Inspection, type Kind } from "./inspection";
import { isOwn, matchupOf, type Matchup } from "./matchup";
import type { Setup } from "./project";

export interface Subject {
  file: string;
  kind: Kind;
  setup: Setup;
  inspection: Inspection;
  /** The files have changed since the inspection, so any answer would be stale before it came. */
  isOutdated: boolean;
  matchup: Matchup;
  /** The options that load the project's creatures. */
  loading: string[];
  /** The hero and the foe. */
  sides: string[];
  /** The option that holds the slider's trait where it is. */
  trial: string[];
}

export const option = (name: string, value: string) => (value.trim() ? [name, value.trim()] : []);

export function subjectOf(file: string, setup: Setup, inspection: Inspection, isOutdated: boolean): Subject {
  const matchup = matchupOf(file, setup, inspection);
  const sources = inspection.creatures.filter((it) => isOwn(it, inspection)).map(({ source }) => source);
  // Of two creatures with one name the later wins, and that should be the one in sight.
  const inOrder = [...new Set(sources)].sort((one, other) => Number(one === file) - Number(other === file));
  return {
    file,
    kind: kindOf(file, inspection),
    setup,
    inspection,
    isOutdated,
    matchup,
    loading: inOrder.flatMap((source) => ["--creatures", source]),
    sides: [matchup.hero, matchup.foe, ...(setup.isParty ? ["--party"] : [])],
    trial: matchup.tried === undefined ? [] : ["--set", `${matchup.trait?.path}=${matchup.tried}`],
  };
}

/** The words that start it. */
export function playing({ file, kind, setup, loading, sides, trial }: Subject): string[] {
  switch (kind) {
    case "creature":
      return ["battle", ...sides, ...trial, ...loading];
    case "gauntlet":
      return ["gauntlet", file, ...option("--level", setup.level), ...loading];
    case "adventure":
      return ["adventure", file, ...loading];
    case "script":
      return ["run", file, ...loading];
    // A table has no game of its own until it is imported, but a column of it is a word list.
    case "table":
    case "words":
      return ["hangman", "--words", file];
  }
}
