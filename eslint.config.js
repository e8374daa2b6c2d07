// Keeps the styles within the oldest browsers. Biome does all other linting, but its rule for this
// lets :has() and color-mix() through.

const css = require("@eslint/css").default;

/** Whatever all browsers had by the end of this year is in Chrome 109, Firefox 115 and Safari 16.4. */
const BASELINE = 2022;

/** Baseline dates these later, for the sake of another browser, or of a part that is not used here. */
const IN_THE_OLDEST = [
  "accent-color",
  "contain-intrinsic-width",
  "container",
  "container-type",
  "forced-color-adjust",
  "outline",
  "overscroll-behavior",
  "resize",
  "user-select",
];

/** A page looks right without these. */
const OPTIONAL = ["field-sizing", "overflow-anchor"];

module.exports = [
  {
    files: ["www/styles/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: BASELINE,
          allowProperties: [...IN_THE_OLDEST, ...OPTIONAL],
          // Only iOS lacks it, and there a selection is see-through anyway.
          allowSelectors: ["selection"],
          allowAtRules: ["container"],
          allowUnits: ["cqw", "cqh", "cqmin"],
        },
      ],
      // The rule above knows nesting only by its &.
      "no-restricted-syntax": ["error", { selector: "Rule :matches(Rule, Atrule)", message: "Do not nest rules." }],
    },
  },
];
