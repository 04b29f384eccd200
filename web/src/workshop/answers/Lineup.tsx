import { useMemo, useState } from "preact/hooks";

import type { Inspection } from "../inspection";
import { isOwn } from "../matchup";

/** No creature's name has a comma. */
const SEVERAL = ",";

interface Props {
  label: string;
  value: string;
  inspection: Inspection;
  choose: (lineup: string) => void;
  onSeveral: () => void;
}

/** One creature from a list, or several as they would be typed. */
export function Lineup({ label, value, inspection, choose, onSeveral }: Props) {
  const [isTyping, setTyping] = useState(false);
  const fighters = inspection.creatures.filter((it) => !it.abstract);
  const isTyped = isTyping || !fighters.some(({ name }) => name === value);
  const groups = useMemo(
    () =>
      [true, false].map((own) => (
        <optgroup key={own} label={own ? "In your files" : "Built in"}>
          {fighters
            .filter((it) => isOwn(it, inspection) === own)
            .map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
        </optgroup>
      )),
    [inspection],
  );
  return (
    <div class={isTyped ? "field whole" : "field"}>
      <label>
        {label}
        <select
          value={isTyped ? SEVERAL : value}
          onChange={({ currentTarget: { value } }) => {
            setTyping(value === SEVERAL);
            if (value === SEVERAL) onSeveral();
            else choose(value);
          }}
        >
          <option value={SEVERAL}>Several…</option>
          {groups}
        </select>
      </label>
      {isTyped && (
        <input
          key={value}
          aria-label={`${label}, as a lineup`}
          placeholder="Goblin:3,Ogre"
          defaultValue={value}
          autocapitalize="off"
          spellcheck={false}
          onChange={({ currentTarget }) => choose(currentTarget.value.trim())}
        />
      )}
      {isTyped && (
        <span>
          Names with commas between. <code>Goblin:3</code> is three of them.
        </span>
      )}
    </div>
  );
}
