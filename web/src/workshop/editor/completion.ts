// Completes the keys of a TOML file, from the schema that the engine gives for its kind.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

import { deskBench } from "../bench";
import type { Kind } from "../inspection";
import { isSamePath, outline, type Path } from "./outline";

interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

const schemas = new Map<Kind, Promise<Schema>>();

function schemaOf(kind: Kind): Promise<Schema> {
  const schema =
    schemas.get(kind) ?? deskBench.ask<Schema>(new Map(), `schema ${kind}`).then((it) => it?.data ?? {});
  schemas.set(kind, schema);
  return schema;
}

/** Every form that a value may take. A list stands for its items too, as a `[[heading]]` does. */
function shapes(schema: Schema | boolean | undefined, root: Schema): Schema[] {
  if (typeof schema !== "object") return [];
  const steps = schema.$ref?.split("/").slice(1);
  const meant = steps?.reduce((it, step) => (it as Record<string, Schema>)[step] ?? {}, root);
  return [schema, ...[meant, schema.items, ...(schema.anyOf ?? [])].flatMap((it) => shapes(it, root))];
}

function fieldsOf(table: Path, root: Schema): Map<string, Schema[]> {
  let within = shapes(root, root);
  for (const key of table.filter((step) => typeof step === "string")) {
    within = within.flatMap((it) =>
      shapes(it.properties?.[key.toLowerCase()] ?? it.additionalProperties, root),
    );
  }
  const fields = within.flatMap(({ properties = {} }) => Object.entries(properties));
  return new Map(fields.map(([name, field]) => [name, shapes(field, root)]));
}

const mayBe = (type: string, forms: Schema[]) => forms.some((it) => [it.type].flat().includes(type));

export async function completeKey(context: CompletionContext, kind: Kind): Promise<CompletionResult | null> {
  const { doc } = context.state;
  const word = context.matchBefore(/\w*/);
  if (!word || !(word.text || context.explicit || context.matchBefore(/[.[]/))) return null;
  const { next, table } = outline(doc.sliceString(0, word.from));
  if (next === "other") return null;
  const { pairs } = outline(doc.sliceString(0, word.from) + doc.sliceString(doc.lineAt(context.pos).to));
  const hasValue = /^\w*\s*[=.]/.test(doc.sliceString(context.pos, doc.lineAt(context.pos).to));

  const options: Completion[] = [];
  for (const [name, forms] of fieldsOf(table, await schemaOf(kind))) {
    const isTable = mayBe("object", forms);
    if (next === "heading" ? !isTable : pairs.some(({ path }) => isSamePath(path, [...table, name])))
      continue;
    const isPlain = !isTable || mayBe("string", forms) || mayBe("array", forms);
    options.push({
      label: name,
      info: forms.find(({ description }) => description)?.description?.replaceAll("\n", " "),
      apply: next === "heading" || hasValue ? name : isPlain ? `${name} = ` : `${name}.`,
    });
  }
  return { from: word.from, options, validFor: /^\w*$/ };
}
