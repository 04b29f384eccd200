import { happenings } from "../../engine/reply";
import type { BattleView } from "../../generated/positions";
import { breakable, range, type Drawn } from "../props";
import { Effects, Fighter } from "./Fighter";
import { Moves } from "./Moves";
import "./battle.css";

export function Duel({ position, send }: Drawn<BattleView>) {
  const { hero, enemy, portraits, threat, options, turns, ending } = position;
  const [own, foes] = portraits;
  const toThe = (side: string) => happenings(position).filter((event) => event.side === side);
  const [whose, fate] = ending?.split(".") ?? [];
  const gone = (side: string) => (side === whose && fate !== "died" ? fate : undefined);
  const intent = threat && `${threat.name}${threat.harm ? `, ${range(threat.harm)}` : ""}`;
  return (
    <div class="battle">
      <div class="sides">
        <Fighter
          side={hero}
          portrait={own}
          events={toThe("hero")}
          gone={gone("hero")}
          turn={turns}
          atRisk={threat?.harm?.[1]}
        />
        <Fighter side={enemy} portrait={foes} events={toThe("enemy")} gone={gone("enemy")} turn={turns} />
      </div>
      <p class="unseen" role="status">
        {hero.name} has {hero.life} life, and {enemy.name} {enemy.life}. {intent && `Next: ${intent}.`}
      </p>
      <div class="rule">
        {intent && (
          <p class="intent">
            next: <b>{intent}</b>
          </p>
        )}
        <p>{foes.description}</p>
        <Effects portraits={portraits} />
        {foes.queue.length > 0 && (
          <p class="queue">
            Then: {foes.queue.map(breakable).join(", ")}
            {enemy.size - enemy.rank > foes.queue.length && ", …"}
          </p>
        )}
      </div>
      <Moves options={options} choose={send} />
    </div>
  );
}
