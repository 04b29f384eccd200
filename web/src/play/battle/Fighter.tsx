import type { Happening } from "../../engine/reply";
import type { Portrait, SideView } from "../../generated/positions";
import { Life, Traits } from "../Life";
import { breakable, thousands } from "../props";

interface Props {
  side: SideView;
  portrait: Portrait;
  /** What has just befallen it. */
  events: Happening[];
  turn: number;
  atRisk?: number;
  /** How it went from the battle alive, if it did. */
  gone: string | undefined;
}

export function Fighter({ side, portrait, events, turn, atRisk, gone }: Props) {
  const harm = harmIn(events);
  const isNew = events.some(({ type }) => type === "emerge");
  const mood = gone ? "gone" : side.life <= 0 ? "fallen" : isNew ? "emerging" : harm ? "struck" : "";
  return (
    <div class="fighter">
      {/* A new key plays the animation again. */}
      <div key={turn} class="figure" aria-hidden="true">
        <pre class={mood}>{portrait.art}</pre>
        <Blow harm={harm} />
      </div>
      <h2>
        {breakable(side.name)}
        {gone && <small> ({gone})</small>}
        {side.size > 1 && (
          <small>
            {" "}
            {thousands(side.rank)} of {thousands(side.size)}
          </small>
        )}
      </h2>
      <Life side={side} atRisk={atRisk} />
      <Traits side={side} effects={portrait.effects} />
    </div>
  );
}

/** The life that blows took, if any was aimed. */
export function harmIn(events: Happening[]) {
  const hits = events.filter(({ type }) => type === "hit");
  return hits.length > 0 ? hits.reduce((sum, { damage = 0 }) => sum + damage, 0) : undefined;
}

export function Blow({ harm }: { harm: number | undefined }) {
  return harm !== undefined && <span class="blow">{harm > 0 ? `−${thousands(harm)}` : "0"}</span>;
}

/** What each effect in force does. */
export function Effects({ portraits }: { portraits: Portrait[] }) {
  const effects = new Map(portraits.flatMap(({ effects }) => Object.entries(effects)));
  return (
    <>
      {[...effects].map(([name, help]) => (
        <p key={name}>
          <b class="magick">{name}:</b> {help}
        </p>
      ))}
    </>
  );
}
