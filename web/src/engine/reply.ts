// What a session says. The positions are generated from the engine's own types.
import type {
  AdventureView,
  BattleView,
  GauntletView,
  HangmanView,
  PositionFrame,
  PuzzleView,
} from "../generated/positions";

export type Tone = "plain" | "strong" | "dim" | "good" | "bad" | "notice" | "magick" | "picture" | "key";

export interface Row {
  spans: [Tone, string][];
  /** Where it goes on if it is wrapped. Null for a line that must stay whole. */
  indent: number | null;
}

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  message: string;
  help: string | null;
  prose?: string;
  file?: string | null;
  line?: number;
  /** This and `length` count code points. */
  column?: number;
  length?: number;
}

export type Data = Record<string, unknown>;

export interface Part {
  text?: Row[];
  position?: Row[];
  data?: Data;
  diagnostic?: Diagnostic;
  history?: string;
}

export type Prompt =
  | { kind: "command" | "rows"; label: string }
  | { kind: "choice"; choices: { title: string; about: string }[] }
  | { kind: "confirm" | "secret"; question: string }
  | { kind: "more" | "closed" };

export interface Reply {
  parts: Part[];
  prompt: Prompt;
}

export type Position = PositionFrame & { date?: string };

/** A battle between parties. */
export type Melee = BattleView & Required<Pick<BattleView, "heroes" | "enemies" | "order">>;

/** What happened in the last line, as far as a picture shows it. */
export interface Happening {
  type: string;
  side?: "hero" | "enemy";
  /** Among parties, whose it is on that side. */
  place?: number;
  damage?: number;
  tile?: number;
  direction?: string;
}

export const happenings = (position: Position) => position.events as Happening[];

export const dataOf = ({ parts }: Pick<Reply, "parts">) => parts.findLast((part) => part.data)?.data;

export const isPosition = (data: object | undefined): data is Position =>
  data !== undefined && "legal" in data;

// A long game also has the fields of its challenge, so one position can pass two of these.
export const isBattle = (position: Position): position is Position & BattleView => "portraits" in position;
export const isMelee = (position: Position): position is Position & Melee => "heroes" in position;
export const isHangman = (position: Position): position is Position & HangmanView => "pattern" in position;
export const isPuzzle = (position: Position): position is Position & PuzzleView => "tiles" in position;
export const isGauntlet = (position: Position): position is Position & GauntletView => "tower" in position;
export const isAdventure = (position: Position): position is Position & AdventureView => "map" in position;
