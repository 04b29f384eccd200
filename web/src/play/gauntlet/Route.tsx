import type { GauntletView } from "../../generated/positions";
import { breakable, type Drawn } from "../props";

/** What lies ahead in this act: its boss at the top, and under it the map, if the act has one. */
export function Route({ position: { boss, route, floor, choosing } }: Drawn<GauntletView>) {
  const landings = route.filter(({ paths }) => paths.some(({ kind }) => kind !== "boss"));
  return (
    <div class="route">
      {boss && (
        <p>
          {boss.floor > floor && (
            <>
              Floor {boss.floor}: <b>{breakable(boss.name)}.</b> {boss.rule}{" "}
            </>
          )}
          <span class={boss.deadly ? "bad" : "dim"}>{boss.outlook}</span>
        </p>
      )}
      {landings.some((landing) => landing.floor > floor) && (
        <table aria-label="The map. A path leads straight up, or one step to either side.">
          {landings.toReversed().map((landing) => {
            const isHere = landing.floor === floor && choosing === "path";
            const first = landing.paths.findIndex(({ open }) => open);
            return (
              <tr key={landing.floor}>
                <th scope="row">{landing.floor}</th>
                {landing.paths.map(({ kind, name, open }, lane) => (
                  <td key={lane} class={open ? "open" : ""}>
                    {open && isHere && <kbd>{lane - first + 1}</kbd>}{" "}
                    {open ? <span class={`kind ${kind}`}>{kind}</span> : "·"}
                    {open && name && <small title={name}>{name}</small>}
                  </td>
                ))}
              </tr>
            );
          })}
        </table>
      )}
    </div>
  );
}
