### What any message may be built with.

verbatim = { $text }
list = { $items }
list-more = { $list }, { $item }
list-end = { $list } and { $item }
