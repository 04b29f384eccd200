// Makes the types of the positions from the schema that the engine's tests keep true.
import { readFileSync, writeFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

const snapshot = readFileSync("../src/games/snapshots/dwemthy__games__tests__positions.snap", "utf8");
const schema = { ...JSON.parse(snapshot.slice(snapshot.indexOf("\n{"))), title: "Views" };
writeFileSync("src/generated/positions.ts", await compile(schema, "Views", { additionalProperties: false }));
