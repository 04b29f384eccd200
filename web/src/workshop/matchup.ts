// Who fights whom, and which trait the slider moves: the author's choices, or else the likely ones.
import { namesIn } from "./editor/outline";
import type { Creature, Inspection } from "./inspection";
import type { Setup } from "./project";

const STATS = ["life", "strength", "charisma", "weapon"] as const;

/** Something that `--set` and `--vary` can reach. */
export interface Trait {
  /** As they name it. */
  path: string;
  creature: Creature;
  name: string;
  written: number;
}

export interface Matchup {
  hero: string;
  foe: string;
  traits: Trait[];
  trait: Trait | undefined;
  /** The slider's value, if it is not the file's. */
  tried: number | undefined;
}

const fold = (name: string) => name.toLowerCase().replaceAll(/[\s_-]/g, "");
const membersOf = (lineup: string) => lineup.split(",").map((member) => member.split(":"));

export const isOwn = ({ source }: Creature, { files }: Inspection) => files.has(source);

/** Those of one file that can fight, in the order written. */
export function fightersIn(file: string, { files, creatures }: Inspection): Creature[] {
  const names = namesIn(files.get(file)?.text ?? "").map(({ name }) => name);
  const fighters = creatures.filter((it) => it.source === file && !it.abstract);
  return fighters.sort((one, other) => names.indexOf(one.name) - names.indexOf(other.name));
}

/** How many of each creature a lineup has, with its arrays and parties opened up. */
function muster(
  lineup: string,
  roster: Map<string, Creature>,
  times = 1,
  counts = new Map<Creature, number>(),
) {
  for (const [name = "", count = "1"] of membersOf(lineup)) {
    const [creature, many] = [roster.get(fold(name)), times * Number(count)];
    const members = creature?.array ?? creature?.party;
    // An array may hold the creature that it overrides, which has its name.
    if (members)
      muster(members.join(), new Map([...roster].filter(([, it]) => it !== creature)), many, counts);
    else if (creature) counts.set(creature, (counts.get(creature) ?? 0) + many);
  }
  return counts;
}

/** The battle that a comment in the file suggests, or else its first two creatures. */
function likelySides(file: string, inspection: Inspection, roster: Map<string, Creature>): string[] {
  const [, ...suggested] = /^#.*\bbattle (\S+) (\S+)/m.exec(inspection.files.get(file)?.text ?? "") ?? [];
  const names = suggested.flatMap(membersOf).map(([name = ""]) => fold(name));
  if (names.length > 0 && names.every((name) => roster.has(name))) return suggested;
  const firsts = fightersIn(file, inspection).slice(0, 2);
  return ["Rabbit", "Rabbit", ...firsts.map(({ name }) => name)].slice(-2);
}

function traitsOf(side: Map<Creature, number>, prefixOf: (creature: Creature) => string): Trait[] {
  const isCrowd = side.size > 1 || [...side.values()].some((count) => count > 1);
  return [...side].flatMap(([creature, count]) => {
    const values = [
      ...STATS.map((stat) => [stat, creature[stat]] as const),
      ...Object.entries({ ...(isCrowd && { count }), ...creature.traits }),
    ];
    return values.flatMap(([name, written]) =>
      typeof written === "number"
        ? { path: `${prefixOf(creature)}${creature.name}.${name}`, creature, name, written }
        : [],
    );
  });
}

/** What a trial is a departure from. */
export const asWritten = ({ path, written }: Trait) => `${path}=${written}`;

export function matchupOf(file: string, setup: Setup, inspection: Inspection): Matchup {
  const roster = new Map(inspection.creatures.map((creature) => [fold(creature.name), creature]));
  const [likelyHero = "", likelyFoe = ""] = likelySides(file, inspection, roster);
  const [hero, foe] = [setup.hero || likelyHero, setup.foe || likelyFoe];
  const [heroes, foes] = [muster(hero, roster), muster(foe, roster)];
  const traits = [
    ...traitsOf(foes, (creature) => (heroes.has(creature) ? "enemy." : "")),
    ...traitsOf(heroes, () => ""),
  ];
  const trait =
    traits.find(({ path }) => path === setup.trait) ??
    traits.find(({ creature }) => isOwn(creature, inspection)) ??
    traits[0];
  const tried = Number.parseInt(setup.tried);
  const isTried = trait && setup.triedFor === asWritten(trait) && Number.isSafeInteger(tried);
  return { hero, foe, traits, trait, tried: isTried && tried !== trait.written ? tried : undefined };
}

/** The chosen lineups follow a creature whose name is being edited. */
export function renamed(setup: Setup, before: Inspection, now: Inspection): Partial<Setup> | undefined {
  const lacking = (one: Inspection, other: Inspection) => {
    const names = new Set(other.creatures.map(({ name }) => name));
    return one.creatures.filter((it) => isOwn(it, one) && !names.has(it.name));
  };
  const [[gone, ...moreGone], [come, ...moreCome]] = [lacking(before, now), lacking(now, before)];
  if (!gone || !come || moreGone.length + moreCome.length > 0) return undefined;
  const follow = (lineup: string) =>
    membersOf(lineup)
      .map(([name = "", ...count]) => [fold(name) === fold(gone.name) ? come.name : name, ...count].join(":"))
      .join();
  return { hero: follow(setup.hero), foe: follow(setup.foe) };
}
