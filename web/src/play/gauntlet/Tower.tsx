import type { GauntletView } from "../../generated/positions";
import { thousands, type Drawn } from "../props";
import "./gauntlet.css";

/** A box for each floor, filled to the life that was left after it. */
export function Tower({ position }: Drawn<GauntletView>) {
  const { tower, floor, floors, act_name, score, moves_left, ranked, level, twist } = position;
  return (
    <div class="tower">
      <p>
        <b>
          Floor {floor} of {floors}
        </b>{" "}
        <span class="dim">
          {act_name}
          {level > 0 && `, level ${level}`}
          {twist && `, ${twist.name}`}
          {ranked === false && ", unranked"}
        </span>
        <span class="score">
          {typeof moves_left === "number" ? `${moves_left} moves left` : `score ${thousands(score)}`}
        </span>
      </p>
      <div aria-hidden="true">
        {tower.map(({ act, boss, life }, place) => (
          <span
            key={place}
            class={`${place + 1 === floor ? "here" : ""} ${act === tower[place + 1]?.act ? "" : "last"}`}
          >
            {life !== null && <i style={{ height: `${100 * life}%` }} />}
            {life === 0 ? "×" : boss && life === null && "!"}
          </span>
        ))}
      </div>
    </div>
  );
}
