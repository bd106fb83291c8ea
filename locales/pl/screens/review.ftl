hint = Rada
hint-heading = Trener radzi
hint-close = Zamknij podpowiedź
hint-best = Najlepiej
hint-level = Tak samo
hint-play = Zagraj
hint-no-swap = Nie wymieniaj
hint-loss = −{ $rounds } rundy
hint-with-item = przedmiot: { $use }
hint-speed = karty jako { $speed }
hint-swap-for = za kartę { $card }
hint-cool = schłodź { $heat }
hint-refresh = odśwież: { $cards }
hint-no-discards = bez odrzucania
review = Analiza
review-choices = Decyzje
review-luck = Szczęście
review-sound = Dobre decyzje
review-sums = Decyzje i szczęście
review-nothing = Nie ma czego analizować: ten kierowca nie podjął w wyścigu żadnej decyzji.
review-led = Decyzje podjęte za ciebie przez lekcję ({ $count }) nie są oceniane, tak samo jak jej ułożone karty.
review-round = Runda
review-of = Analiza: { $name }
review-heading =
    { $you ->
        [yes] Analiza twojego wyścigu
       *[no] Analiza wyścigu: { $name }
    }
review-choices-text = <figure>{ $rounds }</figure> rundy względem najlepszych ruchów trenera
review-luck-text = <figure>{ $rounds }</figure> rundy z dobranych i odkrytych kart
review-sound-text = <figure>{ $sound } z { $decisions }</figure> prawie bez straty
review-chart = Sumy narastająco według rund. Decyzje: { $choices }. Szczęście: { $luck }.
mistakes = Co kosztowało najwięcej
mistakes-text = Ocena tylko według tego, co było wtedy wiadomo.
mistakes-none = Czysty przejazd
mistakes-none-text = Trener nie zmieniłby niczego istotnego.
mistake-round = { race-round }
mistake-market = Do wyboru
mistake-hand = Twoje karty
mistake-inked = Poplamiona: w obu planach
mistake-played =
    { $flips ->
        [0] Zagrane
       *[other] Zagrane i odkryte
    }
mistake-threat =
    { $landed ->
        [yes] Trafia cię { $item }
       *[no] Nadlatuje { $item }
    }{ $speed ->
        [0] { "" }
       *[other] , co zmniejsza prędkość nawet o { $speed }
    }
mistake-chosen = Twój wybór
mistake-better = Lepiej
mistake-both = Oba
mistake-step =
    { $step ->
        [pick] draft
        [give-up] draft
        [swap] draft
        [plan] plan
        [item] przedmiot
        [keep] zachowane karty
        [drive] jazda
        [drop] przedmiot
        [discard] odrzucanie
       *[other] tura
    }
retry = Spróbuj ponownie
retry-best = To najlepszy ruch według trenera
retry-same = Nie lepiej niż wtedy
retry-better = Lepiej o { $rounds } rundy
retry-worse = Gorzej o { $rounds } rundy
retry-now = Tym razem
retry-then = W wyścigu
retry-more = Jeszcze raz
retry-back = Wróć do analizy
