import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { PassingError, request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { Interlude } from "../shell/Interlude";
import { complain } from "../ui/notices";
import { fragment } from "./fragment";
import { LinkOffer } from "./LinkOffer";

const operatorKey = fragment("key");
const linkCode = fragment("link");

async function present(key: string): Promise<void> {
  await request("POST", "/key", { key }).catch((error) => {
    if (error instanceof PassingError) throw error;
    complain(error);
  });
  if (operatorKey.peek() === key) operatorKey.value = null;
}

function Presenting({ secret }: { secret: string }): JSX.Element {
  return <Interlude problem={useAnswer(secret, () => present(secret)).problem} />;
}

/** Settles whose saved work this browser sees. When that changes, the screens inside start afresh. */
export function OwnerGate({ children }: { children: ComponentChildren }): JSX.Element {
  const [merges, setMerges] = useState(0);
  const [key, code] = [operatorKey.value, linkCode.value];
  if (key !== null) return <Presenting secret={key} />;
  return (
    <>
      <Fragment key={merges}>{children}</Fragment>
      {code !== null && (
        <LinkOffer
          key={code}
          code={code}
          onMerged={() => setMerges(merges + 1)}
          onClose={() => {
            linkCode.value = null;
          }}
        />
      )}
    </>
  );
}
