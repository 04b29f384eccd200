import { useState } from "preact/hooks";

import { happenings, type Melee } from "../../engine/reply";
import type { MemberView } from "../../generated/positions";
import { thousands, type Drawn } from "../props";
import { Effects } from "./Fighter";
import { Foresight, type Foreseen } from "./Foresight";
import { Member } from "./Member";
import { Moves } from "./Moves";
import "./parties.css";

/** A larger side is a crowd, whose fallen are only counted. */
const FEW = 6;
const NEXT_SHOWN = 3;

/** A command that could take several targets waits for one to be tapped. */
export function Parties({ position, send, fight }: Drawn<Melee> & Foreseen) {
  const { heroes, enemies, order, options, turns } = position;
  const [chosen, setChosen] = useState<{ move: string; at: unknown }>();
  const aiming = chosen?.at === position ? chosen.move : undefined;
  const aimed = (move: string | undefined) =>
    options.filter(({ target }) => target && target.command === move);
  const choose = (move: string) =>
    move !== aiming && aimed(move).length > 1 ? setChosen({ move, at: position }) : send(move);
  const threats = enemies.flatMap(({ threat }) => threat ?? []);

  const column = (side: "hero" | "enemy", members: MemberView[]) => {
    const isACrowd = members.length > FEW;
    const drawn = members.filter(({ fate }) => !isACrowd || !fate);
    return (
      <ul
        class={isACrowd ? "party crowd" : "party"}
        aria-label={side === "hero" ? "Your party" : "The foes"}
        tabIndex={isACrowd ? 0 : undefined}
      >
        {isACrowd && <li class="count">{`${drawn.length} of ${members.length} stand`}</li>}
        {drawn.map((member) => (
          <Member
            key={member.place}
            member={member}
            events={happenings(position).filter((it) => it.side === side && it.place === member.place)}
            atRisk={threats.reduce(
              (sum, it) => sum + (it.target === member.label ? (it.harm?.[1] ?? 0) : 0),
              0,
            )}
            option={aimed(aiming).find(
              ({ target }) => target?.side === side && target.place === member.place,
            )}
            fight={fight}
            send={send}
          />
        ))}
      </ul>
    );
  };

  const [mover, ...later] = order;
  return (
    <div class="battle">
      <div class="parties">
        {column("hero", heroes)}
        {column("enemy", enemies)}
      </div>
      <div class="rule">
        <p role="status">
          {mover && (
            <>
              Round {thousands(turns + 1)}: <b class="mover">{mover} to move</b>
              {later.length > 0 && `, then ${later.slice(0, NEXT_SHOWN).join(", ")}`}
              {later.length > NEXT_SHOWN && `, with ${later.length - NEXT_SHOWN} to follow`}
            </>
          )}
        </p>
        {fight && <p>{fight.rule}</p>}
        <Foresight fight={fight} />
        <Effects
          portraits={[...heroes, ...enemies].flatMap(({ fate, portrait }) => (fate ? [] : portrait))}
        />
      </div>
      <Moves options={options} aiming={aiming} fight={fight} choose={choose} />
    </div>
  );
}
