import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SymbolIcon } from "../art/symbols";
import type { Guidance } from "../generated/Guidance";
import { say, t } from "../messages";
import { announce } from "../ui/notices";

/** The guided race's present step. While cars are moving it waits, so that it never runs ahead of the road. */
export function Instructor({ guidance, due }: { guidance: Guidance; due: boolean }): JSX.Element {
  const { step, steps, messages } = guidance;
  const [title, text, task] = [say(messages.title), say(messages.text), say(messages.task)];
  useEffect(() => {
    if (due) announce(`${title}. ${text} ${task}`);
  }, [due, step]);
  return (
    <section class="instructor" aria-label={t("instructor")} data-lesson={due ? step : undefined}>
      <SymbolIcon symbol="flag" />
      {due ? (
        <>
          <p key={step} class="instructor-text">
            <b>{title}</b> {text}
          </p>
          <p key={-step} class="instructor-task">
            {task}
          </p>
        </>
      ) : (
        <p class="instructor-text">{t("instructor-watch")}</p>
      )}
      <progress aria-label={t("instructor-progress")} max={steps} value={step} />
    </section>
  );
}
