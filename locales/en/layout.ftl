## Why a track's shape gives no road. `.editor` is the remedy in the workshop.

fault-road-overlaps = The road overlaps itself at spaces { $first } and { $second }.
    .remedy = Move those stretches of the shape apart, or take one right across the other for a bridge, or leave the shape out.
    .editor = Drag those stretches apart, or one right across the other for a bridge.
fault-road-shallow = The road crosses itself at { $degrees }° at spaces { $first } and { $second }, and a bridge needs { $least }°.
    .remedy = Make those stretches of the shape cross more squarely, or leave the shape out.
    .editor = Drag those stretches to cross more squarely.
fault-road-knot = The road crosses itself too often between spaces { $first } and { $second } for bridges to fit.
    .remedy = Move the crossings of the shape apart, or leave the shape out.
    .editor = Drag the crossings apart.
fault-road-sharp = The road bends too sharply for a car at space { $space }.
    .remedy = Widen that bend of the shape, or leave the shape out.
    .editor = Drag that bend wider.
fault-road-crowded = The shape leaves too little road for the spaces near space { $space }.
    .remedy = Spread the points that name a space with `at`, or leave the shape out.
    .editor = Even out the spaces, or drag that stretch longer.
fault-road-open = The points of the shape make no loop.
    .remedy = Give at least 3 different points, or leave the shape out.
    .editor = Draw the road again.

## Tips on the picture

picture-bridge = A bridge. Dashes show the spaces under it, and the two roads never meet.
fault-art = The board’s `art` names no picture, or gives it no size.
    .remedy = Choose the picture again, or leave `art` out.
