import type { JSX } from "preact";
import { rich } from "../messages";

export function Credits(): JSX.Element {
  return <footer class="credits">{rich("page-credits", { i: (title) => <i>{title}</i> })}</footer>;
}
