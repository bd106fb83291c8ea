hint = Tipp
hint-heading = Der Coach empfiehlt
hint-close = Tipp schließen
hint-best = Am besten
hint-level = Gleich gut
hint-play = Spielen
hint-no-swap = Nicht tauschen
hint-loss = −{ $rounds } Durchgänge
hint-with-item = Item: { $use }
hint-speed = Karten als { $speed }
hint-swap-for = gegen { $card }
hint-cool = { $heat } kühlen
hint-refresh = { $cards } zurücklegen
hint-no-discards = nichts ablegen

review = Analyse
review-choices = Entscheidungen
review-luck = Glück
review-sound = Gut entschieden
review-sums = Entscheidungen und Glück
review-nothing = Es gibt nichts zu analysieren: Dieser Fahrer hat im Rennen nichts entschieden.
review-led = Die { $count } Entscheidungen, die die Lektion dir vorgegeben hat, werden nicht bewertet, ihre vorsortierten Karten auch nicht.
review-round = Durchgang
review-of = Analyse: { $name }
review-heading =
    { $you ->
        [yes] Dein Rennen in der Analyse
       *[no] Das Rennen von { $name } in der Analyse
    }
review-choices-text = <figure>{ $rounds }</figure> Durchgänge gegenüber der besten Wahl des Coachs
review-luck-text = <figure>{ $rounds }</figure> Durchgänge durch Kartenglück
review-sound-text = <figure>{ $sound } von { $decisions }</figure> kosteten fast nichts
review-chart = Laufende Summen je Durchgang. Entscheidungen: { $choices }. Glück: { $luck }.

mistakes = Die teuersten Fehler
mistakes-text = Bewertet nur nach dem, was du in dem Moment wissen konntest.
mistakes-none = Sauber gefahren
mistakes-none-text = Der Coach hätte nichts Wichtiges anders gemacht.
mistake-round = Durchg. { $round }
mistake-market = Zur Auswahl
mistake-hand = Was du hattest
mistake-inked = Tinte: in beiden Plänen
mistake-played =
    { $flips ->
        [0] Gespielt
       *[other] Gespielt und aufgedeckt
    }
mistake-threat =
    { $landed ->
        [yes] Treffer durch { $item }
       *[no] Gefahr durch { $item }
    }{ $speed ->
        [0] { "" }
       *[other] : bis zu { $speed } Tempo weniger
    }
mistake-chosen = Deine Wahl
mistake-better = Besser
mistake-both = Beide
mistake-step =
    { $step ->
        [pick] Draft
        [give-up] Draft
        [swap] Draft
        [plan] Plan
        [item] Item
        [keep] behaltene Karten
        [drive] Fahrt
        [drop] Item
        [discard] Ablegen
       *[other] Zug
    }

retry = Neu versuchen
retry-best = Das ist die beste Wahl des Coachs
retry-same = Nicht besser als vorher
retry-better = Besser, um { $rounds } Durchgänge
retry-worse = Schlechter, um { $rounds } Durchgänge
retry-now = Diesmal
retry-then = Im Rennen
retry-more = Noch ein Versuch
retry-back = Zurück zur Analyse
