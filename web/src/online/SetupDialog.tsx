import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../generated/Setup";
import type { TrackInfo } from "../generated/TrackInfo";
import { t } from "../messages";
import type { TableProps } from "../race/seats";
import { ClockField } from "../setup/ClockField";
import { asShown, OptionGroups } from "../setup/OptionGroups";
import { ProgrammePicker } from "../setup/ProgrammePicker";
import { VariantPicker } from "../setup/VariantPicker";
import { useOfferedTracks, useRules } from "../setup/variants";
import { Dialog } from "../ui/Dialog";
import { useAsk } from "./useAsk";

interface SetupDialogProps extends TableProps {
  known: TrackInfo[];
  onClose: () => void;
}

/** The host changes a lobby's race. */
export function SetupDialog({ table, info, known, onClose }: SetupDialogProps): JSX.Element {
  const [setup, setSetup] = useState(info.setup);
  const tracks = useOfferedTracks(setup, known);
  const rules = useRules(setup);
  const { ask, refusal } = useAsk(table);
  const change = (part: Partial<Setup>): void => setSetup({ ...setup, ...part });
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await ask({ type: "configure", setup: asShown(setup, tracks) })) onClose();
  };
  return (
    <Dialog title={t("lobby-change")} wide onClose={onClose}>
      <form class="lobby-setup" onSubmit={save}>
        <ClockField clock={setup.clock} onChange={(clock) => change({ clock })} />
        <VariantPicker setup={setup} onChange={setSetup} />
        <ProgrammePicker
          programme={setup.programme}
          tracks={tracks}
          onChange={(programme) => change({ programme })}
        />
        <OptionGroups
          setup={setup}
          rules={rules}
          tracks={tracks}
          legends={info.seats.some(({ type }) => type === "legend")}
          onChange={change}
        />
        <div class="panel setup-go">
          {refusal}
          <button type="submit" class="button primary big">
            {t("ui-save")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
