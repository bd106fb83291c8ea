import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import { TopBar } from "./TopBar";

/** A whole screen that says why there is nothing to show; without a `problem`, that it is on its way. */
export function Interlude({ problem }: { problem?: string | null }): JSX.Element {
  return (
    <>
      <TopBar />
      <main class={problem ? "page interlude" : "page interlude loading"}>
        <Kart colour={0} number={1} />
        <h1>{problem ? "Off the track" : "Warming up…"}</h1>
        {problem && (
          <>
            <p role="alert">{problem}</p>
            <a class="button primary" href="/">
              Back to the start
            </a>
          </>
        )}
      </main>
    </>
  );
}
