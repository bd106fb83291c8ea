// How smoothly a phone shows a race that is full of items. docs/contributors/performance.md has the method.

import { babyPark, nextDecision, play } from "../e2e/driver";
import { test } from "../e2e/fixtures";

const ROUNDS = 5;

test.use({ viewport: { width: 390, height: 720 }, reducedMotion: "no-preference" });

for (const rate of [1, 4]) {
  test(`frames with the processor ${rate} times slower`, async ({ page }) => {
    await babyPark(page, { items: true, one_pile: true, spin_boost: true, shortcuts: true }, undefined, 5);
    await nextDecision(page);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send("Emulation.setCPUThrottlingRate", { rate });
    const frames = await page.evaluateHandle(() => {
      const lengths: number[] = [];
      const tick = (last: number) => (now: number) => {
        if (document.querySelector(".skip")) lengths.push(now - last);
        requestAnimationFrame(tick(now));
      };
      requestAnimationFrame(tick(performance.now()));
      return lengths;
    });
    let plans = 0;
    await play(page, ({ step }) => step === "plan" && plans++ === ROUNDS);
    const lengths = (await frames.jsonValue()).toSorted((a, b) => a - b);
    const at = (share: number) => lengths[Math.floor(share * lengths.length)].toFixed(0);
    const perSecond = (1000 * lengths.length) / lengths.reduce((a, b) => a + b);
    console.log(
      `${perSecond.toFixed(0)} frames a second; median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`,
    );
  });
}
