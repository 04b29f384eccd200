// The chart that goes with an answer in the transcript.
import type { ComponentChild } from "preact";

import { Columns, type Column } from "../charts/Columns";
import { Curve, type Sweep } from "../charts/Curve";
import type { Data } from "../engine/reply";

/** A move that costs this much of the chance to win is marked, as `review` marks it in its text. */
const MISTAKE = 0.02;

interface Chart {
  figure: ComponentChild;
  /** Whether the answer's text has the same chart in letters. */
  replacesPicture: boolean;
}

interface Review {
  end: number;
  moves: { chance: number; played: string; cost: number }[];
}

export function chartOf(data: Data | undefined): Chart | undefined {
  if (data && "luck" in data && !("run" in data)) {
    const { moves, end } = data as unknown as Review;
    const columns = moves.map<Column>(({ chance, played, cost }) => ({
      share: chance,
      label: played.slice(0, 2),
      ...(cost >= MISTAKE && { tone: "bad", mark: "?" }),
    }));
    columns.push({ share: end, label: "" });
    const figure = (
      <Columns up="chance to win" across="before each move (? marks a mistake)" top={1} columns={columns} />
    );
    return { figure, replacesPicture: true };
  }
  if (data && "vary" in data)
    return { figure: <Curve sweep={data as unknown as Sweep} />, replacesPicture: false };
}
