hint = Consiglio
hint-heading = Il coach consiglia
hint-close = Chiudi il consiglio
hint-best = Migliore
hint-level = Alla pari
hint-play = Gioca
hint-no-swap = Tieni le tue
hint-loss = −{ $rounds } round
hint-with-item = oggetto: { $use }
hint-speed = carte a { $speed }
hint-swap-for = in cambio di { $card }
hint-cool = raffredda { $heat }
hint-refresh = riusa { $cards }
hint-no-discards = nessuno scarto

review = Analisi
review-choices = Scelte
review-luck = Fortuna
review-sound = Decisioni valide
review-sums = Scelte e fortuna
review-nothing = Niente da analizzare: questo pilota non ha preso decisioni in gara.
review-led = Le { $count } scelte che la lezione ha fatto per te non sono valutate, e nemmeno le sue carte prestabilite.
review-round = Round
review-of = Analisi: { $name }
review-heading =
    { $you ->
        [yes] Analisi della tua gara
       *[no] Analisi della gara di { $name }
    }
review-choices-text = <figure>{ $rounds }</figure> round rispetto alle scelte migliori del coach
review-luck-text = <figure>{ $rounds }</figure> round da carte pescate e girate
review-sound-text = <figure>{ $sound } su { $decisions }</figure> con perdita minima o nulla
review-chart = Somme progressive per round. Scelte: { $choices }. Fortuna: { $luck }.

mistakes = Cosa è costato di più
mistakes-text = In base solo a ciò che potevi sapere in quel momento.
mistakes-none = Una guida pulita
mistakes-none-text = Il coach non avrebbe cambiato nulla di importante.
mistake-round = { race-round }
mistake-market = Disponibili
mistake-hand = Cosa avevi
mistake-inked = Macchiata: in entrambi i piani
mistake-played =
    { $flips ->
        [0] Giocate
       *[other] Giocate e girate
    }
mistake-threat =
    { $landed ->
        [yes] Hai subito { $item }
       *[no] In arrivo: { $item }
    }{ $speed ->
        [0] { "" }
       *[other] , che toglie fino a { $speed } alla velocità
    }
mistake-chosen = La tua
mistake-better = Meglio
mistake-both = Entrambe
mistake-step =
    { $step ->
        [pick] il draft
        [give-up] il draft
        [swap] il draft
        [plan] il piano
        [item] l’oggetto
        [keep] le carte tenute
        [drive] il movimento
        [drop] l’oggetto
        [discard] gli scarti
       *[other] il turno
    }

retry = Riprova
retry-best = È la scelta migliore per il coach
retry-same = Non meglio di prima
retry-better = Meglio, di { $rounds } round
retry-worse = Peggio, di { $rounds } round
retry-now = Stavolta
retry-then = In gara
retry-more = Prova ancora
retry-back = Torna all’analisi
