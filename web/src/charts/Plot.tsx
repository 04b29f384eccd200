// The axes that the charts share. Up is always a share of the whole, in percent.
import type { ComponentChildren } from "preact";

import "./charts.css";

const [WIDTH, HEIGHT] = [360, 150];
export const FRAME = { left: 46, right: WIDTH - 10, top: 12, bottom: HEIGHT - 32 };
/** Of a letter in a label. */
export const LETTER = 6;

export type Interval = [low: number, high: number];

export const percent = (share: number, digits = 1) => `${(100 * share).toFixed(digits)}%`;

/** Where a share stands on an axis that ends at `top`. */
export const height = (share: number, top: number) =>
  FRAME.bottom - ((FRAME.bottom - FRAME.top) * share) / top;

/** Round numbers from one value to another, about so many of them. */
export function ticks(from: number, to: number, about: number): number[] {
  const rough = (to - from) / about;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => power * times >= rough * 0.99) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from(
    { length: Math.floor(to / step + 1e-9) - first + 1 },
    (_, place) => (first + place) * step,
  );
}

interface Props {
  up: string;
  across: string;
  top: number;
  labels: [x: number, label: string][];
  /** The figures in words, for those who cannot see it. */
  summary: string;
  children: ComponentChildren;
}

export function Plot({ up, across, top, labels, summary, children }: Props) {
  const { left, right, bottom } = FRAME;
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${up}, ${across}: ${summary}`}
    >
      {(top === 1 ? [0, 0.25, 0.5, 0.75, 1] : ticks(0, top, 4)).map((share) => (
        <g key={share} transform={`translate(0 ${height(share, top)})`}>
          <line class={share === 0 ? "axis" : "grid"} x1={left} x2={right} />
          <text x={left - 4} y={3} text-anchor="end">
            {percent(share, 0)}
          </text>
        </g>
      ))}
      <text transform={`translate(10 ${height(0.5, 1)}) rotate(-90)`}>{up}</text>
      {labels.map(([x, label]) => (
        <text key={x} x={x} y={bottom + 13}>
          {label}
        </text>
      ))}
      <text x={(left + right) / 2} y={HEIGHT - 4}>
        {across}
      </text>
      {children}
    </svg>
  );
}
