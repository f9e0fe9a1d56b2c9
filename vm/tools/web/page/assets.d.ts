// assets.d.ts: the kinds of file that build.mjs lets the page import as text.
declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.cs" {
  const text: string;
  export default text;
}
