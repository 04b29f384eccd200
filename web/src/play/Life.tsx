import type { SideView } from "../generated/positions";
import { thousands } from "./props";

/** `atRisk` is the life that the foe's next move is likely to take at most. */
export function Life({ side: { life, start_life: full }, atRisk = 0 }: { side: SideView; atRisk?: number }) {
  const width = (amount: number) => `${100 * Math.max(0, Math.min(1, amount / Math.max(1, full, life)))}%`;
  return (
    <div class={`life ${life * 3 > full ? "good" : "bad"}`}>
      <div class="track">
        <div class="risk" style={{ width: width(life) }} />
        <div class="fill" style={{ width: width(life - atRisk) }} />
      </div>
      <span>
        <span class="unseen">life </span>
        <b>{thousands(life)}</b>/{thousands(full)}
      </span>
    </div>
  );
}

export function Traits({
  side,
  effects = {},
}: {
  side: SideView;
  effects?: Record<string, string | undefined>;
}) {
  return (
    <ul class="traits">
      {Object.entries(side.traits).map(([name, value]) => (
        <li key={name} class={name in effects ? "magick" : ""} title={effects[name]}>
          {name} <b>{thousands(value ?? 0)}</b>
        </li>
      ))}
    </ul>
  );
}
