import type { MapPlace } from "../../generated/positions";

type Cell = [x: number, y: number];

const STEPS: Partial<Record<string, Cell>> = {
  north: [0, -1],
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
  northeast: [1, -1],
  northwest: [-1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  up: [0, -1],
  down: [0, 1],
  in: [1, 0],
  out: [-1, 0],
};
/** Where to try next when a cell is taken, since stairs fit no grid. */
const NUDGES: Cell[] = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** How many cells are drawn on each side of the place that the hero is in. */
const REACH: Cell = [1, 2];

/** The first place is where the hero is, and each comes after one that leads to it. */
function layOut(places: MapPlace[]): Map<string, Cell> {
  const cells = new Map<string, Cell>(places.slice(0, 1).map(({ place }) => [place, [0, 0]]));
  const isFree = ([x, y]: Cell) =>
    Math.abs(x) <= REACH[0] &&
    Math.abs(y) <= REACH[1] &&
    ![...cells.values()].some((it) => it[0] === x && it[1] === y);
  for (const { place, exits } of places) {
    const from = cells.get(place);
    for (const [direction, to] of Object.entries(exits)) {
      const step = STEPS[direction];
      if (!from || !step || !to || cells.has(to)) continue;
      const [x, y] = [from[0] + step[0], from[1] + step[1]];
      const isInView = Math.abs(x) <= REACH[0] && Math.abs(y) <= REACH[1];
      const cell = isInView && NUDGES.map(([dx, dy]): Cell => [x + dx, y + dy]).find(isFree);
      if (cell) cells.set(to, cell);
    }
  }
  return cells;
}

/** The places near by on a grid, and the rest in a row. A tap walks there. */
export function Atlas({ places, send }: { places: MapPlace[]; send: (line: string) => void }) {
  const cells = layOut(places);
  const heights = [...cells.values()].map(([, y]) => y);
  const [top, rows] = [Math.min(...heights), Math.max(...heights) - Math.min(...heights) + 1];
  const button = ({ place, name, safe, barred }: MapPlace, index: number) => {
    const cell = cells.get(place);
    return (
      <button
        key={place}
        style={cell && { gridColumn: cell[0] + REACH[0] + 1, gridRow: cell[1] - top + 1 }}
        aria-current={index === 0 && "location"}
        onClick={() => send(`go ${place}`)}
      >
        {name.replace(/^The /, "")}
        {barred ? <small> (not won)</small> : safe && <small> (safe)</small>}
      </button>
    );
  };
  const paths = places.flatMap(({ place, exits }) =>
    Object.values(exits).flatMap((to) => {
      const [one, other] = [cells.get(place), cells.get(to ?? "")];
      return one && other ? `M${one.join(" ")}L${other.join(" ")}` : [];
    }),
  );
  return (
    <>
      <div class="atlas">
        <svg
          viewBox={`${-REACH[0] - 0.5} ${top - 0.5} ${2 * REACH[0] + 1} ${rows}`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={paths.join("")} />
        </svg>
        {places.map((place, index) => cells.has(place.place) && button(place, index))}
      </div>
      <div class="row things">
        {places.map((place, index) => !cells.has(place.place) && button(place, index))}
      </div>
    </>
  );
}
