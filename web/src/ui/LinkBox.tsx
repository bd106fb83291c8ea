import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { Glyph } from "./Glyph";
import { announce } from "./notices";

interface LinkBoxProps {
  label: string;
  link: string;
  /** The address of its QR code. */
  code?: string;
}

/** A link to pass on: to scan, copy or share. */
export function LinkBox({ label, link, code }: LinkBoxProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Browsers keep the clipboard from plain HTTP, which is how a home network is served.
      field.current?.select();
      if (!document.execCommand("copy")) return;
    }
    setCopied(link);
    announce(t("link-copied.spoken"));
  };
  return (
    <div class="link-box">
      {code && <img src={code} alt={t("link-qr-code", { label })} />}
      <div class="stack">
        <input
          ref={field}
          class="input"
          aria-label={label}
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="row">
          <button type="button" class="button" onClick={copy}>
            <Glyph name={copied === link ? "tick" : "copy"} />
            {copied === link ? t("link-copied") : t("link-copy")}
          </button>
          {"share" in navigator && (
            // Closing the share sheet counts as a failure.
            <button
              type="button"
              class="button"
              onClick={() => navigator.share({ url: link }).catch(() => {})}
            >
              <Glyph name="upload" />
              {t("link-share")}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
