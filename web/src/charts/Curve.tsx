import { FRAME, height, percent, Plot, ticks, type Interval } from "./Plot";

/** The answer of `sim` or `odds` to one `--vary`. */
export interface Sweep {
  vary: string;
  points: { value: number; win_rate?: number; win?: number; interval: Interval }[];
  target?: { rate: number; value: number | null; win_rate: number | null };
}

/** The chance to win against a trait, within its intervals. An upright line stands at `marked`. */
export function Curve({ sweep, marked }: { sweep: Sweep; marked?: number }) {
  const points = sweep.points.map((point) => ({ ...point, share: point.win_rate ?? point.win ?? 0 }));
  const from = points[0]?.value ?? 0;
  const to = Math.max(points.at(-1)?.value ?? 0, from + 1);
  const x = (value: number) => FRAME.left + ((FRAME.right - FRAME.left) * (value - from)) / (to - from);
  const trace = (share: (point: (typeof points)[0]) => number) =>
    points.map((point) => `${x(point.value)},${height(share(point), 1)}`);
  const band = [...trace(({ interval }) => interval[0]), ...trace(({ interval }) => interval[1]).reverse()];
  return (
    <Plot
      up="chance to win"
      across={sweep.vary}
      top={1}
      labels={ticks(from, to, Math.min(to - from, to < 1e5 ? 8 : 3)).map((value) => [
        x(value),
        String(value),
      ])}
      summary={points.map(({ value, share }) => `${value}: ${percent(share)}`).join(", ")}
    >
      <g class="notice">
        <polygon points={band.join(" ")} />
        <polyline points={trace(({ share }) => share).join(" ")} />
        {points.map(({ value, share, interval: [low, high] }) => (
          <circle key={value} cx={x(value)} cy={height(share, 1)} r={2.2}>
            <title>{`${value}: ${percent(share)} (${percent(low)} to ${percent(high)})`}</title>
          </circle>
        ))}
      </g>
      {marked !== undefined && marked >= from && marked <= to && (
        <line class="marker" x1={x(marked)} x2={x(marked)} y1={FRAME.top} y2={FRAME.bottom} />
      )}
    </Plot>
  );
}
