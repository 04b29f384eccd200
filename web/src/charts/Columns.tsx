import type { Tone } from "../engine/reply";
import { FRAME, height, LETTER, percent, Plot, type Interval } from "./Plot";

const WIDEST = 80;

export interface Column {
  label: string;
  share: number;
  interval?: Interval;
  tone?: Tone;
  /** Stands above it, in place of its figure. */
  mark?: string;
}

interface Props {
  up: string;
  across: string;
  columns: Column[];
  /** Otherwise the axis fits the tallest. */
  top?: number;
}

export function Columns({ up, across, columns, ...given }: Props) {
  const reach = ({ share, interval }: Column) => interval?.[1] ?? share;
  const top = given.top ?? Math.min(1, Math.ceil(10 * Math.max(...columns.map(reach), 0) + 0.1) / 10);
  const step = Math.min(WIDEST, (FRAME.right - FRAME.left) / columns.length);
  const middle = (place: number) => FRAME.left + step * (place + 0.5);
  const stride = Math.ceil((LETTER * Math.max(1, ...columns.map(({ label }) => label.length)) + 2) / step);
  const labels = columns.map<[number, string]>(({ label }, place) => [middle(place), label]);
  const words = ({ label, share, interval }: Column) =>
    `${label}: ${percent(share)}${interval ? ` (${percent(interval[0])} to ${percent(interval[1])})` : ""}`;
  return (
    <Plot
      {...{ up, across, top }}
      labels={labels.filter((_, place) => place % stride === 0)}
      summary={columns.map(words).join(", ")}
    >
      {columns.map((column, place) => {
        const { share, interval, tone = "notice", mark } = column;
        const [y, ends] = [height(share, top), interval?.map((end) => height(end, top))];
        return (
          <g key={place} class={tone} transform={`translate(${middle(place)} 0)`}>
            <title>{words(column)}</title>
            <rect x={-step * 0.35} width={step * 0.7} y={y} height={FRAME.bottom - y} />
            {ends && <path class="whisker" d={`M-3 ${ends[0]}h6m-3 0V${ends[1]}m-3 0h6`} />}
            <text y={height(reach(column), top) - 3}>
              {mark ?? (interval && step > 4 * LETTER && percent(share, step > 6 * LETTER ? 1 : 0))}
            </text>
          </g>
        );
      })}
    </Plot>
  );
}
