import { happenings } from "../../engine/reply";
import type { BattleView } from "../../generated/positions";
import { breakable, type Drawn } from "../props";
import { Effects, Fighter } from "./Fighter";
import { Foresight, inWords, type Foreseen } from "./Foresight";
import { Moves } from "./Moves";
import "./battle.css";

export function Duel({ position, send, fight }: Drawn<BattleView> & Foreseen) {
  const { hero, enemy, portraits, threat, options, turns, ending } = position;
  const [own, foes] = portraits;
  const toThe = (side: string) => happenings(position).filter((event) => event.side === side);
  const [whose, fate] = ending?.split(".") ?? [];
  const gone = (side: string) => (side === whose && fate !== "died" ? fate : undefined);
  const intent = threat && inWords(threat);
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
        <Foresight fight={fight} />
        <Effects portraits={portraits} />
        {foes.queue.length > 0 && (
          <p class="queue">
            Then: {foes.queue.map(breakable).join(", ")}
            {enemy.size - enemy.rank > foes.queue.length && ", …"}
          </p>
        )}
      </div>
      <Moves options={options} fight={fight} choose={send} />
    </div>
  );
}
