// The examples are the repository's own and the manual's, which its tests play.
import { MANUAL } from "../generated/manual";
import { fileOf, NO_SETUP, type Project } from "./project";

const PACKS = import.meta.glob<string>("../../../examples/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What a new file of each kind starts as. A creature's comes from `new`. */
export const STARTERS = {
  gauntlet: MANUAL.gauntlets.toml.replace(/^#.*\n/, ""),
  adventure: MANUAL.adventures.toml,
  script: MANUAL.scripts.dw,
};

interface Example extends Project {
  about: string;
}

function example(
  name: string,
  about: string,
  file: string,
  text = PACKS[`../../../examples/${file}`],
): Example {
  if (text === undefined) throw new Error(`there is no example called ${file}`);
  return { name, about, files: new Map([[file, fileOf(text)]]), setup: NO_SETUP };
}

export const FIRST_EXAMPLE = example("Moth and lamp", "Two creatures, and little else", "lamp.toml");

export const EXAMPLES = [
  FIRST_EXAMPLE,
  example("Pets", "Types, accuracy, speed and sleep", "pets.toml"),
  example("Duel", "A d20 against armour", "duel.toml"),
  example("Party", "Four heroes, and encounters for them", "party.toml"),
  example("Cards", "Energy, block and a foe with a pattern", "cards.toml"),
  example("Gamebook", "Opposed rolls, and luck to spend", "gamebook.toml"),
  example("Dice pools", "Hits, and dice that explode", "pools.toml"),
  example("Mercy", "Fights that end with everybody alive", "mercy.toml"),
  example("Skirmish", "Three rounds, and then a draw", "skirmish.toml"),
  {
    ...example("The Cellar", "A gauntlet of three floors", "cellar.toml", STARTERS.gauntlet),
    // The careful bot never dies there, which makes a dull chart.
    setup: { ...NO_SETUP, level: "1", bot: "random" },
  },
  example("Tea", "An adventure in three rooms", "tea.toml", STARTERS.adventure),
  example("Hare", "A script that tests a fight", "hare.dw", STARTERS.script),
];
