import type { ComponentChildren, JSX } from "preact";
import type { Fault } from "../generated/Fault";
import { say } from "../messages";

/** Faults are written for files, with their keys in backticks. */
export const withKeys = (text: string): ComponentChildren =>
  text.split("`").map((part, index) =>
    index % 2 ? (
      <code key={index} translate={false}>
        {part}
      </code>
    ) : (
      part
    ),
  );

/** What is wrong, and how to mend it. */
export function FaultText({ problem, remedy }: Fault): JSX.Element {
  return (
    <>
      <b>{withKeys(say(problem))}</b> {withKeys(say(remedy))}
    </>
  );
}
