// Writes dist/custom-elements.json, by which editors know the element. It is made from the tables of
// docs/embedding.md, so that the two cannot differ.

const fs = require("node:fs");

/** One entry for each name in the first column of the tables under this heading. */
function entries(manual, heading) {
  const section = manual.split(/^#+ /m).find((section) => section.startsWith(`${heading}\n`));
  return section
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .flatMap((row) => {
      const [names, ...rest] = row.slice(2, -2).split(" | ");
      return names.match(/(?<=`)[^`,\s][^`]*(?=`)/g).map((name) => ({ name, description: rest.join(": ") }));
    });
}

function member({ name: signature, description }) {
  const [name, parameter] = signature.split(/[()]/);
  if (parameter === undefined) return { kind: "field", name, description };
  return { kind: "method", name, description, parameters: parameter ? [{ name: parameter }] : [] };
}

function manifest() {
  const manual = fs.readFileSync("docs/embedding.md", "utf8");
  const element = {
    kind: "class",
    name: "GlassArcade",
    customElement: true,
    tagName: "glass-arcade",
    description: require("../package.json").description,
    superclass: { name: "HTMLElement" },
    attributes: entries(manual, "Options"),
    members: entries(manual, "Calls").map(member),
    events: entries(manual, "Events").map((event) => ({ ...event, type: { text: "CustomEvent" } })),
    cssProperties: entries(manual, "CSS properties"),
    cssParts: entries(manual, "Parts"),
  };
  const definition = { kind: "custom-element-definition", name: element.tagName, declaration: { name: element.name } };
  const script = {
    kind: "javascript-module",
    path: "dist/glass-arcade.js",
    declarations: [element],
    exports: [definition],
  };
  return { schemaVersion: "1.0.0", modules: [script] };
}

if (require.main === module) fs.writeFileSync("dist/custom-elements.json", `${JSON.stringify(manifest(), null, 2)}\n`);

module.exports = { manifest };
