### The printed kit, and the board's picture.

## Why a track cannot be printed

print-no-shortcuts = This track has no shortcuts to print. Add some, or leave that rule out.
print-too-large = The board is { $metres } m across, and a PDF page is at most 5 m. Print it on sheets.
print-nothing = There is nothing to print: these rules need no such pieces.
print-nothing-new = There is nothing new to print: the published tokens are all that these rules need.
print-bad-picture = The board’s picture cannot be printed: { $detail }
print-failed = The PDF could not be made: { $detail }

## The cover

print-facts = Spaces: { $spaces } · Lanes: { $lanes } · Corners: { $corners } · Laps: { $laps } · Heat cards: { $heat } · Stress cards: { $stress }
print-no-font = The computer that made this PDF has no font to print some letters in, so it has { $replacements }.
print-replacement = “{ $latin }” for { $codes }
print-more-replacements = { $count } more
print-making = Making the board
print-step-actual-size = Print one-sided, at actual size (100%), not “fit to page”. The ruler below must measure 100 mm.
print-step-trim = Pages 2 to { $last } are the board. Trim the top and the left of each at its crop marks.
print-step-glue = In the order of the map, glue each sheet { $overlap } mm over its neighbours, with its trimmed edges on their dashed marks. Then trim the outside. The board measures { $width } × { $height } cm.
print-step-single = Page 2 is the board, which measures { $width } × { $height } cm. Trim it at the crop marks.
print-step-bridge = Dashes on a bridge are the spaces under it. Stand a car there as usual, pointing along its own road. Cars on the two roads never block each other: if one is in the way, stand yours on the verge.
print-step-tokens =
    { $count ->
        [2] Pages { $first } and { $last } are the item tokens.
       *[other] Pages { $first } to { $last } are the item tokens.
    } Print those on card, two-sided and turned on the long edge, and cut along the lines of the fronts.
print-credits = Credits
print-credit-heat = An unofficial fan project. Heat: Pedal to the Metal is by Asger Harding Granerud and Daniel Skjold Pedersen, and is published by Days of Wonder. You need that game to play on this board.
print-credit-kart = Super Kart Mode and its Baby Park board are by GreenyRob85, playtested by AlyLouYeah, and are not for commercial use. Baby Park’s numbers and the standard item mix are a reconstruction.
print-credit-short = Print at actual size. An unofficial fan project for Heat (Days of Wonder) and Super Kart Mode (GreenyRob85). Not for commercial use.
print-credit-art = Laid out and drawn by heatkart. The type is Rubik, under the SIL Open Font License.

## Sheets and pieces

print-sheet = Sheet { $number }
print-fronts = Item tokens: fronts
print-backs = Item tokens: backs
print-blanks = Blank tokens: fronts
print-two-sided = On card, two-sided, turned on the long edge
print-set = Set { $letter }
print-uses = ×{ $uses }
print-lap-counter = Lap counter
print-lap = Lap { $number }
print-lap-markers = Lap markers
print-shortcut-tokens = Shortcut tokens: { $count } for each driver
print-shortcut = Shortcut

## The guide

print-kart = Super Kart Mode
print-variant = House rules
print-author = A variant by { $author }

print-road = The road
print-gravel = Gravel
    .text = A driver whose car ends its turn on a brown, stony spot pays 1 Heat, before drawing cards. With an empty engine there is nothing to pay. Driving over gravel is free, and Legends ignore it.
print-water = Water
    .text = A car that starts its turn on a blue spot pays 1 more Heat to shift down.
print-tunnels = Tunnels
    .text = A car that stands in a tunnel cannot discard.
print-lanes = Lanes
    .text = In places, water or gravel lies on only part of a space, and only the spot that a car stands on counts. A driver cannot choose that spot: a car always takes the free one nearest to the race line, the thick white line at the edge of the road.

print-changes = What is different
print-modules = Play with { $modules }.
print-module =
    { $name ->
        [garage] the Garage’s upgrades
        [weather] weather and road conditions
        [heavy_rain] the cards of Heavy Rain
        [tunnel_vision] the cards of Tunnel Vision
        [rocky_roads] the cards of Rocky Roads
        [aggressive_legends] aggressive Legends
        [rivals] Rivals
       *[rising_level] a Legend level that rises after each race
    }
print-laps =
    { $laps ->
        [one] A race is 1 lap.
       *[other] A race is { $laps } laps.
    }
print-event = The event is { $event }.
print-mulligan = Once, before the first plan, a driver may pay 1 Heat for a new hand.
print-legend-level = Legends race at level { $level }.
print-left-out = Leave out: { $items }.
print-legend-bonus =
    { $faster ->
        [yes] A Legend’s top speed is { $spaces } higher.
       *[no] A Legend’s top speed is { $spaces } lower.
    }
print-lapped-finish-early = Once a car has finished, everyone’s next crossing of the line is their last.

print-spin-boost = Spin Boost
    .text =
        { $length ->
            [one] In place of slipstream, a car within one space of another may jump to 1 space past it, if that gains a space, and go on from there with a different car.
           *[other] In place of slipstream, a car within one space of another may jump to { $length } spaces past it, and go on from there with a different car.
        } It adds no speed. The space must have room, and the engine must hold the Heat for every corner crossed.

print-shortcuts = Shortcuts
    .text = A car that starts its turn on the metal grid may declare the shortcut. It needs a speed of 3 from the front space and 4 from the one behind; boost and adrenaline count. Spend a token, go to the exit, and drive on with any speed that is left. The corner is not checked. A car that falls short drives on along the road, and keeps its token. If only a hit made it fall short, the shortcut is spoiled: the car goes to the last space before the corner and to gear 1, takes no Stress, and gets no slipstream or Spin Boost. { $tokens ->
            [0] Drivers start with no tokens.
            [one] Each driver has 1 token.
           *[other] Each driver has { $tokens } tokens.
        }

print-items = Item guide
    .text = Use it on a later turn, as you reveal your cards. An item aimed at a car lands when that car next reveals, and only the first in its queue hits.
print-draw =
    { $places ->
        [0] Reach or pass an item box without an item to draw one, face down, from Set B.
        [one] Reach or pass an item box without an item to draw one, face down: from Set A in first place, and otherwise from Set B.
        [2] Reach or pass an item box without an item to draw one, face down: from Set A in first or second place, unless you are last, and otherwise from Set B.
       *[other] Reach or pass an item box without an item to draw one, face down: from Set A in the first { $places } places, unless you are last, and otherwise from Set B.
    }
print-boxes = { $track } has no item boxes of its own. Mark these spaces, by the numbers beside them: { $places }.
print-box-before-corner = { $number } before corner { $corner }
print-box-after-start = space { $number } after the start line
print-draw-one-pile = Shuffle both sets together. Reach or pass an item box without an item to draw one, face down.
print-hit-drops-gear = A car that is hit ends its turn in gear 1.
print-banana-vanishes = An item on the road goes at the end of a turn on which it held a car.
print-ghost-random = Chance picks whom an item steals from.
print-items-hit-legends = Items can be aimed at Legends.
print-lapped-gift = For each whole lap that a car falls behind, it gets this item: { $item }.
print-item =
    { $kind ->
        [new] { $name } (new; { $a } in Set A, { $b } in Set B)
        [changed] { $name } (changed; { $a } in Set A, { $b } in Set B)
       *[published] { $name } ({ $a } in Set A, { $b } in Set B)
    }
print-bullet-limits = It cannot be used from the last space before a corner, nor if the finish comes before the next corner. No boost, adrenaline space or shortcut goes with it, but a slipstream or Spin Boost may follow.
print-cracked-shield = Cracked shield
    .text = When something that can be blocked is aimed at you, spend this to block it, or use this and take the hit.
print-star-shield = Star shield
    .text = Using this discards everything aimed at you. You may instead take the hit, and use this or keep it.

## Tips on the board's picture

picture-grid = The starting grid.
picture-start-line = The start and finish line.
picture-race-line = The race line: on one space, the car nearer to it is ahead.
picture-countdown = How far a car can go from here before it crosses the corner.
picture-corner =
    { $chicane ->
        [yes] The second line of a chicane with a limit of { $limit }: crossing it costs 1 Heat for each point of speed over { $limit }.
       *[no] A corner with a limit of { $limit }: crossing it costs 1 Heat for each point of speed over { $limit }.
    }
picture-legends-line = A Legends line: from here a Legend takes the next corner, at { $limit } plus its diamond.
picture-flooded = Flooded: a car that starts its turn here pays 1 more Heat to shift down.
picture-gravel = Gravel: a car that ends its turn here pays 1 Heat, if it has any.
picture-flooded-gravel = { picture-flooded } { picture-gravel }
picture-tunnel = A tunnel: a car that stands in it cannot discard.
picture-item-box = An item box: reach or pass it without an item to draw one.
picture-shortcut-entry = Start a turn here to take the shortcut. It needs a speed of { $need }.
picture-shortcut = A shortcut past the corner. A speed of { $need } from the front entry space reaches its exit.
