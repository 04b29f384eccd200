import { useRef } from "preact/hooks";

import { happenings } from "../../engine/reply";
import type { PuzzleView } from "../../generated/positions";
import type { Drawn } from "../props";
import "./puzzle.css";

/** In pixels. A shorter drag is a tap. */
const SWIPE = 24;

export function Puzzle({ position, send }: Drawn<PuzzleView>) {
  const { tiles, rows, columns, home, moves, legal } = position;
  const touch = useRef({ x: 0, y: 0, wasASwipe: false });
  const release = ({ clientX, clientY }: PointerEvent) => {
    const [across, down] = [clientX - touch.current.x, clientY - touch.current.y];
    touch.current.wasASwipe = Math.hypot(across, down) >= SWIPE;
    if (!touch.current.wasASwipe) return;
    send(Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up");
  };
  // In the order of their numbers, so that each stays the same element and can be seen to slide.
  const placed = tiles
    .map((tile, cell) => ({ tile, cell }))
    .sort((one, other) => one.tile - other.tile)
    .slice(1);
  const slides = happenings(position).flatMap(({ type, tile, direction }) =>
    type === "slide" ? `${tile} slid ${direction}. ` : [],
  );
  const spoken = tiles.map((tile, cell) => `${tile || "blank"}${(cell + 1) % columns ? "," : ";"}`).join(" ");
  return (
    <div class="puzzle">
      <div
        class="board"
        style={{ "--rows": rows, "--columns": columns }}
        onPointerDown={({ clientX, clientY }) =>
          (touch.current = { x: clientX, y: clientY, wasASwipe: false })
        }
        onPointerUp={release}
      >
        {placed.map(({ tile, cell }) => (
          <button
            key={tile}
            class={home[cell] ? "home" : ""}
            style={{ translate: `${100 * (cell % columns)}% ${100 * Math.floor(cell / columns)}%` }}
            tabIndex={legal.includes(String(tile)) ? 0 : -1}
            aria-label={`tile ${tile}${home[cell] ? ", home" : ""}`}
            onClick={({ detail }) => (detail === 0 || !touch.current.wasASwipe) && send(String(tile))}
          >
            <span>{tile}</span>
          </button>
        ))}
      </div>
      <p role="status">
        <span class="unseen">
          {slides}
          {spoken}{" "}
        </span>
        <b>{moves}</b> {moves === 1 ? "move" : "moves"}, {home.filter(Boolean).length} of {placed.length} home
      </p>
    </div>
  );
}
