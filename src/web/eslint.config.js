import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-undef": "off", // The type check finds these.
      // Either of these would let a scenario's text become markup.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
