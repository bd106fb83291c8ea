### The coach’s hints, and its review of a race. Its reasons are in coach.ftl.

## Hints

hint = Hint
hint-heading = The coach suggests
hint-close = Close the hint
hint-best = Best
hint-level = As good
hint-play = Play
hint-no-swap = Keep what you have
hint-loss = −{ $rounds } rounds
hint-with-item = item: { $use }
hint-speed = cards as { $speed }
hint-swap-for = for { $card }
hint-cool = cool { $heat }
hint-refresh = refresh { $cards }
hint-no-discards = no discards

## The review

review = Review
review-choices = Choices
review-luck = Luck
review-sound = Sound decisions
review-sums = Choices and luck
review-nothing = There is nothing to review: this driver took no decision in the race.
review-led = The { $count } choices that the lesson made for you are not judged, and nor are its arranged cards.
review-round = Round
review-of = Review: { $name }
review-heading =
    { $you ->
        [yes] Your race, reviewed
       *[no] { $name }’s race, reviewed
    }
review-choices-text = <figure>{ $rounds }</figure> rounds against the coach’s best
review-luck-text = <figure>{ $rounds }</figure> rounds from draws and flips
review-sound-text = <figure>{ $sound } of { $decisions }</figure> lost next to nothing
review-chart = Running sums by round. Choices: { $choices }. Luck: { $luck }.

## The decisions that cost most

mistakes = What cost most
mistakes-text = Judged only on what you could know at the time.
mistakes-none = A clean drive
mistakes-none-text = The coach would have changed nothing that matters.
# On a tab, of which five stand side by side on a phone.
mistake-round = { race-round }
mistake-market = On offer
mistake-hand = What you had
mistake-inked = Inked: part of either plan
mistake-played =
    { $flips ->
        [0] Played
       *[other] Played and flipped
    }
mistake-threat =
    { $landed ->
        [yes] Hit by { $item }
       *[no] Incoming: { $item }
    }{ $speed ->
        [0] { "" }
       *[other] , which takes up to { $speed } off the speed
    }
mistake-chosen = Yours
mistake-better = Better
mistake-both = Both
mistake-step =
    { $step ->
        [pick] the draft
        [give-up] the draft
        [swap] the draft
        [plan] the plan
        [item] the item
        [keep] kept cards
        [drive] the drive
        [drop] the item
        [discard] discards
       *[other] the turn
    }

## Trying a decision again

retry = Try it again
retry-best = That is the coach’s best
retry-same = No better than before
retry-better = Better, by { $rounds } rounds
retry-worse = Worse, by { $rounds } rounds
retry-now = This time
retry-then = In the race
retry-more = Try once more
retry-back = Back to the review
