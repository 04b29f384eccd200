// The chance to win, as a column for each move of a review or each value of a trait.
import type { Data } from "../engine/reply";

/** A move that costs this much of the chance to win is marked. */
const MISTAKE = 0.02;
const MOST_LABELS = 24;

interface Column {
  chance: number;
  label: string;
  isMarked: boolean;
}

interface Props {
  title: string;
  columns: Column[];
  /** Whether the answer's text has the same chart in letters. */
  replacesPicture: boolean;
}

interface Review {
  end: number;
  moves: { chance: number; played: string; cost: number }[];
}

interface Sweep {
  vary: string;
  points: { value: number; win_rate?: number; win?: number }[];
}

export function chartOf(data: Data | undefined): Props | undefined {
  if (data && "luck" in data && !("run" in data)) {
    const { moves, end } = data as unknown as Review;
    const columns = moves.map(({ chance, played, cost }) => ({
      chance,
      label: played.slice(0, 2),
      isMarked: cost >= MISTAKE,
    }));
    columns.push({ chance: end, label: "", isMarked: false });
    return {
      title: "The chance to win before each move. A ? marks a mistake.",
      columns,
      replacesPicture: true,
    };
  }
  if (data && "vary" in data) {
    const { vary, points } = data as unknown as Sweep;
    const columns = points.map((point) => ({
      chance: point.win_rate ?? point.win ?? 0,
      label: String(point.value),
      isMarked: false,
    }));
    return { title: `The chance to win, by ${vary}.`, columns, replacesPicture: false };
  }
}

export function Chart({ title, columns }: Props) {
  const [left, top, width, height] = [34, 14, 320, 80];
  const step = Math.min(28, (width - left) / columns.length);
  const longest = Math.max(1, ...columns.map(({ label }) => label.length));
  const stride = Math.ceil((columns.length * longest) / MOST_LABELS / 1.5);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${width} ${top + height + 16}`} aria-hidden="true">
        {[0, 50, 100].map((percent) => (
          <g key={percent} transform={`translate(0 ${top + height * (1 - percent / 100)})`}>
            <line x1={left} x2={width} />
            <text x={left - 4} y={3} text-anchor="end">{`${percent}%`}</text>
          </g>
        ))}
        {columns.map(({ chance, label, isMarked }, place) => (
          <g
            key={place}
            class={isMarked ? "bad" : "notice"}
            transform={`translate(${left + step * (place + 0.5)} 0)`}
          >
            <rect
              x={-step * 0.4}
              width={step * 0.8}
              y={top + height * (1 - chance)}
              height={height * chance}
            />
            {isMarked && (
              <text y={top + height * (1 - chance) - 3} text-anchor="middle">
                ?
              </text>
            )}
            {place % stride === 0 && (
              <text y={top + height + 13} text-anchor="middle">
                {label}
              </text>
            )}
          </g>
        ))}
      </svg>
      <figcaption>{title}</figcaption>
    </figure>
  );
}
