### What any message may be built with.

verbatim = { $text }
list = { $items }
list-more = { $list }, { $item }
list-end = { $list } and { $item }
# It agrees with the language’s word for a place, and never with the driver, whose gender is not known.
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
