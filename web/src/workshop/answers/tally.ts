// Counts out of a sample, as columns to draw and as rows for a spreadsheet.
import type { Column } from "../../charts/Columns";
import type { Interval } from "../../charts/Plot";
import type { Tone } from "../../engine/reply";

/** A label is the workshop's own words, never an author's. */
export type Tally = [label: string, count: number, tone?: Tone][];

/** Wilson's, at 95%, as `sim` gives it. */
function interval(count: number, total: number): Interval {
  const z = 1.959964;
  const [middle, spread] = [
    count + z ** 2 / 2,
    z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4),
  ];
  return [Math.max(0, middle - spread) / (total + z ** 2), Math.min(1, (middle + spread) / (total + z ** 2))];
}

export const columnsOf = (tally: Tally, total: number): Column[] =>
  tally.map(([label, count, tone]) => ({
    label,
    tone,
    share: count / total,
    interval: interval(count, total),
  }));

export function csvOf(heading: string, tally: Tally, total: number): string {
  const rows = tally.map(([label, count]) => [
    label,
    count,
    ...[count / total, ...interval(count, total)].map((share) => Number(share.toFixed(6))),
  ]);
  return [[heading, "count", "share", "interval_low", "interval_high"], ...rows]
    .map((row) => `${row.join()}\n`)
    .join("");
}
