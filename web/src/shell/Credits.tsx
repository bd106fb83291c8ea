import type { JSX } from "preact";

export function Credits(): JSX.Element {
  return (
    <footer class="credits">
      An unofficial fan project. <i>Heat: Pedal to the Metal</i> is by Asger Harding Granerud and Daniel
      Skjold Pedersen (Days of Wonder). <i>Super Kart Mode</i> and its Baby Park board are by GreenyRob85,
      playtested by AlyLouYeah, and are not for commercial use. Baby Park’s numbers and the item mix are a
      reconstruction.
    </footer>
  );
}
