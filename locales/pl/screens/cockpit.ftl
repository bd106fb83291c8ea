cockpit = Kokpit
cockpit-planned = Plan gotowy
cockpit-take-back = Wycofaj plan
cockpit-waiting = Jeszcze bez planu: { $drivers }
cockpit-driving =
    { $you ->
        [yes] Jedziesz
       *[no] Jedzie { $name }
    }
cockpit-choices = Do wyboru
cover-warning = Reszta patrzy na drogę.
cover-lift = Pokaż moje karty
cover-next = Teraz { $name }
cover-take-back = { $name }: wycofaj plan
dash-gear = Bieg
dash-gear-text = Zagrywasz tyle kart, ile wskazuje bieg. Zmiana o jeden jest darmowa, o dwa kosztuje 1 Turbo. { guide-cooldown }
dash-heat = Turbo
dash-engine = Turbo w silniku
dash-engine-text = Płacisz nim za szybkie zakręty, dopalacz i zmianę o dwa biegi. Jeśli zakręt kosztuje więcej, niż masz, wpadasz w poślizg.
dash-adrenaline = Adrenalina
dash-adrenaline-text = Zamykasz stawkę: w tej turze możesz dodać 1 do prędkości i schłodzić o 1 Turbo więcej.
dash-tokens-text = Zacznij turę na metalowej kratce, by wydać żeton i ominąć zakręt.
piles = Twoje karty
piles-top = Na wierzchu talii
piles-deck = Talia, bez kolejności
piles-discard = Stos odrzuconych
piles-showing = Na wierzchu odrzuconych
piles-empty = Nic tu nie ma.
piles-uncounted = Przy tym stole gra się bez ściągi.
dash-deck = Talia { $count }
dash-discard = Odrzuc. { $count }
dash-tokens =
    { $count } { $count ->
        [one] żeton
        [few] żetony
        [many] żetonów
       *[other] żetonu
    } skrótu
hand = Ręka
hand-inked = Poplamiona karta
hand-inked-text = Musi wejść do twojego następnego planu i liczy się do biegu.
hand-inked-label = Poplamiona: { $card }
plan-gears = Biegi
plan-gear-barred = blokada
plan-gear-free = gratis
plan-full = Nie możesz wybrać więcej kart.
plan-no-gear = Bieg { $gear } niedostępny: { $why }.
plan-pick =
    Wybierz { $free } { $most ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] kart
    }{ $inked ->
        [0] { "" }
       *[other] { " " }oprócz poplamionej
    }
plan-pick-or-pay = { plan-pick } albo { $paid }
plan-paid = { $count } za { $heat } Turbo
plan-start = Wybierz karty
    .detail = lub dotknij kropki na drodze, by tam stanąć
plan-more =
    Wybierz jeszcze { $count } { $count ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] karty
    }
plan-gear = bieg { $gear }
plan-landing =
    { $count ->
        [0] Jedź { $speed }
       *[other] Zagraj { $cards }, jedź { $speed }
    }: { $cost }
preview-off = dotknij, by zaplanować
preview-on = w planie
preview-none = użyj w swojej turze
preview-lowest = Najniższa wartość
preview-speed = Karty jako { $speed }
turn-item = Najpierw przedmiot?
turn-keep = Weź z powrotem dowolne zagrane karty
turn-drive = Wybierz, jak jechać
turn-drop = Gdzie to zostawiasz?
turn-undo = Cofnij
turn-unavailable = Niedostępne
turn-barred = { $choice }: { $why }.
turn-cool = Schłodź { $heat }
turn-pick-discards = możesz odrzucić karty
turn-most-discards =
    Możesz odrzucić najwyżej { $count } { $count ->
        [one] kartę
        [few] karty
        [many] kart
       *[other] karty
    }.
turn-discard = odrzuć { $cards }
    .brief = { $cards }
