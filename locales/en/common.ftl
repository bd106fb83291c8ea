### What any message may be built with.

verbatim = { $text }
list = { $items }
list-more = { $list }, { $item }
list-end = { $list } and { $item }
ordinal =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
lines =
    { $above }
    { $below }
fault = { $problem } { $remedy }
