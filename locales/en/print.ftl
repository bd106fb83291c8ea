### The printed kit, and the board's picture.

## Why a track cannot be printed

print-no-shortcuts = This track has no shortcuts to print. Add some, or leave that rule out.
print-too-large = The board is { $metres } m across, and a PDF page is at most 5 m. Print it on sheets.
print-failed = The PDF could not be made: { $detail }

## The cover

print-facts = Spaces: { $spaces } · Lanes: { $lanes } · Corners: { $corners } · Laps: { $laps } · Heat cards: { $heat } · Stress cards: { $stress }
print-no-font = The computer that made this PDF has no font to print all of the name in, so it has { $replacements }.
print-replacement = “{ $latin }” for { $codes }
print-more-replacements = { $count } more
print-making = Making the board
print-step-actual-size = Print one-sided, at actual size (100%), not “fit to page”. The ruler below must measure 100 mm.
print-step-trim = Pages 2 to { $last } are the board. Trim the top and the left of each at its crop marks.
print-step-glue = In the order of the map, glue each sheet { $overlap } mm over its neighbours, with its trimmed edges on their dashed marks. Then trim the outside. The board measures { $width } × { $height } cm.
print-step-single = Page 2 is the board, which measures { $width } × { $height } cm. Trim it at the crop marks.
print-step-tokens =
    { $count ->
        [2] Pages { $first } and { $last } are the item tokens.
       *[other] Pages { $first } to { $last } are the item tokens.
    } Print those on card, two-sided and turned on the long edge, and cut along the lines of the fronts.
print-credits = Credits
print-credit-heat = An unofficial fan project. Heat: Pedal to the Metal is by Asger Harding Granerud and Daniel Skjold Pedersen, and is published by Days of Wonder. You need that game to play on this board.
print-credit-kart = Super Kart Mode and its Baby Park board are by GreenyRob85, playtested by AlyLouYeah, and are not for commercial use. Baby Park’s numbers and the standard item mix are a reconstruction.
print-credit-art = Laid out and drawn by heatkart. The type is Rubik, under the SIL Open Font License.

## Sheets and pieces

print-sheet = Sheet { $number }
print-fronts = Item tokens: fronts
print-backs = Item tokens: backs
print-set = Set { $letter }
print-lap-counter = Lap counter
print-lap = Lap { $number }
print-lap-markers = Lap markers
print-shortcut-tokens = Shortcut tokens: { $count } for each driver
print-shortcut = Shortcut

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
picture-tunnel = A tunnel: a car that stands in it cannot discard.
picture-item-box = An item box: reach or pass it without an item to draw one.
picture-shortcut-entry = Start a turn here to take the shortcut. It needs a speed of { $need }.
picture-shortcut = A shortcut past the corner. A speed of { $need } from the front entry space reaches its exit.
