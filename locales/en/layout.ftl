## Why a track's shape gives no road. `.editor` is the remedy in the workshop.

fault-road-overlaps = The road overlaps itself at spaces { $first } and { $second }.
    .remedy = Move those stretches of the shape apart, or leave the shape out.
    .editor = Drag those stretches apart.
fault-road-sharp = The road bends too sharply for a car at space { $space }.
    .remedy = Widen that bend of the shape, or leave the shape out.
    .editor = Drag that bend wider.
fault-road-crowded = The shape leaves too little road for the spaces near space { $space }.
    .remedy = Spread the points that name a space with `at`, or leave the shape out.
    .editor = Even out the spaces, or drag that stretch longer.
fault-road-open = The points of the shape make no loop.
    .remedy = Give at least 3 different points, or leave the shape out.
    .editor = Draw the road again.
