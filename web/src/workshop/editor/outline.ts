// Where things stand in a TOML text. It judges nothing, and so can read a text that is half written.

/** The keys from the top of the file, with a number for a place in a list. */
export type Path = (string | number)[];

/** A key with a plain value. */
interface Pair {
  path: Path;
  /** The dotted keys before its own, as they were written. */
  prefix: string;
  isInline: boolean;
  /** Of the value. */
  from: number;
  to: number;
}

interface Outline {
  pairs: Pair[];
  /** What could come next, at the end of the text. */
  next: "key" | "heading" | "other";
  /** The table that such a key would be in. */
  table: Path;
}

const TOKEN =
  /#.*|"""(?:\\[^]|[^\\])*?(?:"{3,5}|$)|'''[^]*?(?:'{3,5}|$)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|[\p{L}\p{N}_+-]+|\n|\S/gu;

const unquoted = (token: string) => token.replace(/^(["'])(.*)\1$/, "$2");

export function outline(text: string): Outline {
  const pairs: Pair[] = [];
  /** How many tables each `[[list]]` has had. */
  const lengths = new Map<string, number>();
  /** The inline tables and lists that are open. */
  const open: { path: Path; place?: number }[] = [];
  let [heading, keys]: [Path, string[]] = [[], []];
  let mode = "key" as "key" | "heading" | "list heading" | "value" | "done";
  let [keyStart, lastKeyStart, last] = [0, 0, "\n"];

  const inLists = (keys: string[]) =>
    keys.reduce<Path>((path, key) => {
      const length = lengths.get(JSON.stringify([...path, key]));
      return length ? [...path, key, length - 1] : [...path, key];
    }, []);
  const here = (): Path => {
    const { path = heading, place } = open.at(-1) ?? {};
    return place === undefined ? [...path, ...keys] : [...path, place];
  };

  for (const { 0: token, index } of text.replaceAll("\r", "\n").matchAll(TOKEN)) {
    const inner = open.at(-1);
    last = token;
    if (token.startsWith("#") || token === ".") continue;
    if (token === "\n") {
      if (!inner) [mode, keys] = ["key", []];
    } else if (token === "[" && !inner && mode !== "value") {
      mode = mode === "heading" ? "list heading" : "heading";
    } else if (token === "]" && mode.endsWith("heading")) {
      const list = JSON.stringify([...inLists(keys.slice(0, -1)), keys.at(-1)]);
      if (mode === "list heading") lengths.set(list, (lengths.get(list) ?? 0) + 1);
      [heading, mode] = [inLists(keys), "done"];
    } else if (token === "[" || token === "{") {
      open.push({ path: here(), place: token === "[" ? 0 : undefined });
      [mode, keys] = [token === "[" ? "value" : "key", []];
    } else if (token === "]" || token === "}") {
      open.pop();
      mode = "done";
    } else if (token === "," && inner) {
      if (inner.place !== undefined) inner.place++;
      [mode, keys] = [inner.place === undefined ? "key" : "value", []];
    } else if (token === "=") {
      mode = "value";
    } else if (mode === "value") {
      const prefix = text.slice(keyStart, lastKeyStart);
      pairs.push({
        path: here(),
        prefix,
        isInline: inner !== undefined,
        from: index,
        to: index + token.length,
      });
      mode = "done";
    } else if (mode !== "done") {
      if (keys.length === 0) keyStart = index;
      lastKeyStart = index;
      keys.push(unquoted(token));
    }
  }
  const isAtAKey = /^[\n.,{[]$/.test(last);
  if (isAtAKey && mode.endsWith("heading")) return { pairs, next: "heading", table: inLists(keys) };
  return { pairs, next: isAtAKey && mode === "key" ? "key" : "other", table: here() };
}

/** Keys match whatever their case. */
export const isSamePath = (one: Path, other: Path) =>
  one.length === other.length && one.join("\n").toLowerCase() === other.join("\n").toLowerCase();

/** The `name` of each creature of a file, in the order written. */
export function namesIn(text: string, pairs = outline(text).pairs) {
  const isACreatures = ({ path }: Pair) =>
    isSamePath(path, ["name"]) || isSamePath(path, ["creatures", path[1] ?? 0, "name"]);
  return pairs
    .filter(isACreatures)
    .map((pair) => ({ ...pair, name: unquoted(text.slice(pair.from, pair.to)).trim() }));
}

/** The text with a number at these keys of a creature, and all else as it was. Nothing, if it has no such creature. */
export function withNumber(
  text: string,
  creature: string,
  keys: string[],
  value: number,
): string | undefined {
  const { pairs } = outline(text);
  const name = namesIn(text, pairs).find(({ name }) => name === creature);
  if (!name) return undefined;
  const path = [...name.path.slice(0, -1), ...keys];
  const own = pairs.find((pair) => isSamePath(pair.path, path));
  if (own) return `${text.slice(0, own.from)}${value}${text.slice(own.to)}`;

  // It was inherited. It goes after another of its table, or else after the name.
  const sibling = pairs.find((pair) => isSamePath(pair.path.slice(0, -1), path.slice(0, -1)));
  const written = keys.map((key) => (/^\w+$/.test(key) ? key : JSON.stringify(key)));
  const { to, isInline, prefix } = sibling ?? name;
  const pair = `${prefix}${(sibling ? written.slice(-1) : written).join(".")} = ${value}`;
  const at = isInline ? to : to + text.slice(to).search(/[\r\n]|$/);
  const separator = isInline ? ", " : text.includes("\r\n") ? "\r\n" : "\n";
  return text.slice(0, at) + separator + pair + text.slice(at);
}
