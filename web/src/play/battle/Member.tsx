import { useEffect, useRef } from "preact/hooks";

import type { Happening } from "../../engine/reply";
import type { MemberView, MoveOption } from "../../generated/positions";
import { Life } from "../Life";
import { breakable, thousands, range } from "../props";
import { Blow, harmIn } from "./Fighter";
import { Leaves, type Foreseen } from "./Foresight";
import { Harm } from "./Moves";

interface Props extends Foreseen {
  member: MemberView;
  /** What has just befallen it. */
  events: Happening[];
  atRisk: number;
  /** The move that would take it as its target, while one is being chosen. */
  option: MoveOption | undefined;
  send: (line: string) => void;
}

export function Member({ member, events, atRisk, option, fight, send }: Props) {
  const { place, label, rank, size, fate, to_move, shown, threat, portrait } = member;
  const { strength, charisma, weapon } = member;
  const values: Record<string, number | undefined> = { strength, charisma, weapon, ...member.traits };
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (to_move) card.current?.scrollIntoView({ block: "nearest" });
  }, [to_move]);
  return (
    <li ref={card} class={`member ${fate ? "out" : ""}`} aria-current={to_move} title={portrait.description}>
      <p class="who">
        <kbd>{place}</kbd> <b>{breakable(label)}</b>
        {size > 1 && <small>{`${thousands(rank)} of ${thousands(size)}`}</small>}
        {fate && <small>{fate}</small>}
        {option ? <Harm damage={option.damage} /> : <Blow harm={harmIn(events)} />}
      </p>
      <Life side={member} atRisk={atRisk} />
      {shown.length > 0 && (
        <p class="traits">
          {shown.map((name) => (
            <span key={name} class={name in portrait.effects ? "magick" : ""}>
              {name} <b>{thousands(values[name] ?? 0)}</b>
            </span>
          ))}
        </p>
      )}
      {threat && (
        <p class="threat">
          next: {threat.name}
          {threat.target && ` at ${threat.target}`}
          {threat.harm && (
            <>
              , <span>{range(threat.harm)}</span>
            </>
          )}
        </p>
      )}
      {option && <Leaves fight={fight} move={option.move} />}
      {option && <button class="target" aria-label={option.label} onClick={() => send(option.move)} />}
    </li>
  );
}
