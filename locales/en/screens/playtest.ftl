### The playtest's dialog. The report and its findings stay English.

playtest = Playtest
playtest-about =
    Six bots race this track again and again, with { $items ->
        [yes] Super Kart
       *[no] classic
    } rules. Their report shows how close the races are, where cars queue and spin, and what items and shortcuts are worth.
playtest-compare = Compare with
    .help = Side by side, on the same seeds.
    .nothing = Nothing
    .standard-mix = The standard mix
    .classic = Classic rules
    .saved = { $name }, as saved
playtest-full = Full playtest
    .text = Figures to decide by
playtest-quick = Quick look
    .text = { $races } races, rough figures
playtest-outdated = The track or its rules have changed since this playtest began.
playtest-queued =
    { $ahead ->
        [one] Waiting behind { $ahead } playtest.
       *[other] Waiting behind { $ahead } playtests.
    }
playtest-running = The bots are racing.
    .help = They race on if you close this and keep editing.
playtest-progress = Progress
playtest-open = Open the report
playtest-again = Run again
playtest-back = Back
playtest-findings = Findings
    .help = Numbers in brackets are 95% intervals.
    .early = After { $races } races. The 95% intervals in brackets narrow as more come in.
