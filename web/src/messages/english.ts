/** A language is one module like this, so that it is one download. */
export const files = import.meta.glob<string>("../../../locales/en/**/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
