face-heat = Nie można jej zagrać ani odrzucić. Chłodzenie przenosi ją z ręki do silnika.
face-stress = Odkrywa z talii kartę Prędkości o wartości od { $low } do { $high }. Nie można jej odrzucić.
face-upgrade = Ulepszenie
face-figure = { $name } { $figure }
face-speed =
    { $values ->
        [1] Prędkość { $speed }.
       *[other] Prędkość { $speed }: wybierasz w swojej turze.
    }
face-sponsor = Po zagraniu znika z gry.
symbol-flip = Odkrycie
    .text =
        Odkrywa z talii i dodaje { $n } { $n ->
            [one] kartę
            [few] karty
            [many] kart
           *[other] karty
        } Prędkości.
symbol-heat = Turbo
    .text = Kosztuje { $n } Turbo. Jeśli nie możesz zapłacić, zastępuje ją karta odkryta z talii.
symbol-scrap = Złomowanie
    .text =
        Przenosi { $n } { $n ->
            [one] kartę
            [few] karty
            [many] kart
           *[other] karty
        } z talii na stos odrzuconych.
symbol-cooldown = Chłodzenie
    .text = Odkłada z ręki do silnika dodatkowo do { $n } Turbo.
symbol-reduce = Redukcja Stresu
    .text =
        Odrzuć z ręki najwyżej { $n } { $n ->
            [one] Stres
            [few] Stresy
            [many] Stresów
           *[other] Stresu
        }.
symbol-salvage = Odzysk
    .text =
        Wtasuj do talii najwyżej { $n } { $n ->
            [one] kartę
            [few] karty
            [many] kart
           *[other] karty
        } ze stosu odrzuconych.
symbol-supercool = Superchłodzenie
    .text = Odkłada ze stosu odrzuconych do silnika do { $n } Turbo.
symbol-direct = Zagranie z ręki
    .text = Możesz ją zagrać z ręki po ruchu, by zwiększyć prędkość.
symbol-accelerate = Przyspieszenie
    .text = Możesz dodać 1 do prędkości za każdą kartę Prędkości odkrytą w tej turze.
symbol-draft = Dojazd
    .text =
        Dojedź do najbliższego auta z przodu, jeśli to najwyżej { $n } { $n ->
            [one] pole
            [few] pola
            [many] pól
           *[other] pola
        }.
symbol-slipstream = Cień aerodynamiczny
    .text = Twoja jazda w cieniu może być dłuższa o { $n }.
symbol-slipstream_again = Drugi cień
    .text = Po jeździe w cieniu możesz ją powtórzyć, jeśli znów jest za kim jechać.
symbol-limit = Limit zakrętu
    .text =
        Limit każdego zakrętu jest dla ciebie { $negative ->
            [yes] niższy
           *[no] wyższy
        } o { $n }.
symbol-refresh = Odświeżenie
    .text = Po turze może wrócić na wierzch talii.
