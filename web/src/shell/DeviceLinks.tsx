import type { JSX } from "preact";
import { request } from "../api/http";
import { useAttempt } from "../api/useAttempt";
import type { DeviceLink } from "../generated/DeviceLink";
import { once } from "../ui/clicks";
import { Field } from "../ui/fields";
import { LinkBox } from "../ui/LinkBox";
import { LoopbackNote } from "../ui/LoopbackNote";
import { count } from "../ui/words";

/** The part of Settings that takes saved work to another device. */
export function DeviceLinks(): JSX.Element {
  const { attempt, busy, value: made, refusal } = useAttempt<DeviceLink>();
  return (
    <section class="stack" aria-label="Saved work">
      <Field label="Use on another device" help="Your races, seats, tracks and drafts, on both.">
        <button type="button" class="button" onClick={once(() => busy || attempt(request("POST", "/links")))}>
          {made ? "Make a new link" : "Make a link"}
        </button>
      </Field>
      {refusal}
      {made && (
        <>
          <p class="caution">
            Keep this link to yourself: whoever accepts it shares all that you have here, for good. It works
            once, within {count(made.minutes, "minute")}.
          </p>
          <LinkBox
            label="Device link"
            link={made.link}
            code={`data:image/svg+xml,${encodeURIComponent(made.qr)}`}
          />
          {!made.reachable && <LoopbackNote>Then make a new link.</LoopbackNote>}
        </>
      )}
      <small class="muted">
        Lost a device, or its cookies? Ask whoever runs this server for a link to your work. If that is you,
        run <code>heatkart&nbsp;link</code>.
      </small>
    </section>
  );
}
