driver-you = Ty
driver-other =
    { $otherIsYou ->
        [yes] ty
       *[no] { $other }
    }
driver-rival = { driver-other } #{ $number }
driver-yourself = ty
driver-legend = Legenda
driver-legend-name = Legenda { $number }
character-tiger = Tygrys
character-shark = Rekin
character-owl = Sowa
character-cactus = Kaktus
character-alien = Kosmita
character-axolotl = Aksolotl
character-hen = Kura
character-yeti = Yeti
character-panda = Panda
character-robot = Robot
character-ram = Baran
character-walrus = Mors
colour-red = Czerwony
colour-blue = Niebieski
colour-yellow = Żółty
colour-green = Zielony
colour-violet = Fioletowy
colour-pink = Różowy
colour-orange = Pomarańczowy
colour-ice = Błękitny
colour-lime = Limonkowy
colour-silver = Srebrny
colour-navy = Granatowy
colour-brown = Brązowy
race-round = Runda { $round }
race-lap = Okrążenie { $lap } z { $laps }
race-lap-short = Okr. { $lap }/{ $laps }
race-track =
    { $track } · { $laps } { $laps ->
        [one] okrążenie
        [few] okrążenia
        [many] okrążeń
       *[other] okrążenia
    }
race-heading = Wyścig na torze { $track }
race-gear = Bieg { $gear }
race-heat = { $heat } Turbo
race-speed = Prędkość { $speed }
race-engine = { $heat } Turbo w silniku
race-variant =
    Wariant{ $signed ->
        [yes] { " " }(autor: { $author })
       *[no] { "" }
    }. „Przedmioty” i „Zasady” u góry opisują grę w tej wersji.
race-final-lap = Ostatnie okrążenie!
race-ticker = Klasyfikacja i relacja
race-so-far = Przebieg wyścigu
standings = Klasyfikacja
standings-out = Poza wyścigiem
standings-adrenaline = Ma w tej rundzie adrenalinę.
standings-item = Ma przedmiot.
standings-title = { ordinal } { $name }
standings-label = { $title }, auto { $number }. { $details }
standings-place = { ordinal }
standings-gap =
    { $spaces ->
        [0] 0
       *[other] −{ $spaces }
    }
standings-behind =
    { $spaces ->
        [0] Równo z liderem.
       *[other]
            { $spaces } { $spaces ->
                [one] pole
                [few] pola
                [many] pól
               *[other] pola
            } za liderem.
    }
standings-finished = Meta w rundzie { $round }
standings-legend =
    Okr. { $lap } · { $rival ->
        [yes] Rywal
       *[no] Legenda
    }
standings-impeding = Blokada: to pole jest pełne do następnej tury tego auta.
standings-racing = Okr. { $lap } · bieg { $gear }
standings-summary = { $summary }.
standings-piles =
    { $heat } Turbo w silniku. { $deck } { $deck ->
        [one] karta
        [few] karty
        [many] kart
       *[other] karty
    } w talii, odrzucone: { $discard }.
standings-showing = Wierzchnia odrzucona: { $card }.
standings-top-speed = Prędkość maksymalna w tej rundzie: { $speed }.
standings-known-item = W schowku: { $item }, { item-uses-left }.
standings-banked = W zapasie: { $items }; pełny schowek to { $full }.
standings-incoming = Nadlatuje: { $items }.
standings-inked = Atrament: musi zagrać { $card }.
standings-tokens =
    Ma jeszcze { $count } { $count ->
        [one] żeton
        [few] żetony
        [many] żetonów
       *[other] żetonu
    } skrótu.
standings-upgrades = Ulepszenia: { $cards }.
ahead = Droga przed tobą
ahead-to-go =
    <b>{ $spaces }</b> <small>{ $spaces ->
        [few] zostały
       *[other] zostało
    }</small>
ahead-spaces =
    { $spaces } { $spaces ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    }
ahead-corner = Zakręt, limit { $limit }: jeszcze { ahead-spaces }
ahead-finish = Meta: jeszcze { ahead-spaces }
ahead-sight =
    { $name }, { $spaces ->
        [0] tutaj
       *[other]
            { ahead-spaces } { $behind ->
                [yes] z tyłu
               *[no] z przodu
            }
    }
ahead-sights =
    { $count ->
        [0] Wolna droga
       *[other] Na drodze: { $sights }
    }
ahead-flooded = Woda
ahead-gravel = Żwir
ahead-on-race-line = { $surface } na linii wyścigowej
ahead-off-race-line = { $surface } poza linią wyścigową
ahead-in-lanes =
    { $surface } na { $count ->
        [1] pasie
       *[other] pasach
    } { $lanes }
ahead-tunnel = Tunel
ahead-shortcut = Wjazd na skrót
ahead-box = Skrzynka
ahead-hazard = { $hazard }
ahead-car = { driver-rival }
board-label = Plansza: { $track }. Strzałki przesuwają widok, plus i minus zmieniają powiększenie.
board-car =
    { $name }, { $legend ->
        [yes] Legenda
       *[no] auto
    } { $number }
board-control = { $label } ({ $key })
board-zoom-in = Przybliż
board-zoom-out = Oddal
board-whole = Pokaż cały tor
board-follow = Śledź moje auto
board-key-home = Home
board-key-follow = F
board-crowd = Trybuna: na każdym okrążeniu pierwsze dwa auta, które miną ten zakręt, dostają kartę sponsora.
board-press = Zakręt prasowy: pokonaj go efektownie, by zdobyć kartę sponsora.
board-hazard = Leży tu { $hazard }: auto na tym miejscu nie korzysta z dopalacza, pola z adrenaliny, cienia ani Spin Boosta.
shout-boost = Dopalacz!
shout-adrenaline = Adrenalina
shout-accelerate = Przyspieszenie
shout-slipstream = W cieniu
shout-draft = Dojazd
shout-spin-boost = Spin Boost!
shout-shortcut = Skrót!
shout-blocked = Korek
shout-cluttered = Zapchana ręka
shout-spin-out = Poślizg!
shout-finish = Meta!
shout-out = Odpada
shout-item = Przedmiot!
shout-shielded = Tarcza!
shout-item-lost = Strata przedmiotu
shout-inked = Atrament
shout-sponsor = Sponsor!
shout-heat-paid = −{ $heat } Turbo
shout-gravel = Żwir: −{ $heat } Turbo
shout-stressed =
    +{ $stress } { $stress ->
        [one] Stres
        [few] Stresy
        [many] Stresów
       *[other] Stresu
    }
shout-banked = +1 { $name }
shout-named = { $name }!
shout-hazard = Ślisko!
shout-hit =
    { $hit ->
        [0] Trafienie!
       *[other] Trafienie: −{ $hit }
    }
shout-cooled = +{ $heat } Turbo
spectacle-alarm =
    { $you ->
        [yes] Uważaj!
       *[no] { $name }, uważaj!
    }
spectacle-combo = ×{ $chain }
race-skip = Pomiń
race-skip-to-results = Przejdź do wyników
race-plan-due = { $name }: runda { $round }, wybierz karty. { ordinal } miejsce, bieg { $gear }, { $heat } Turbo.
race-turn-due = { $name }: twoja tura. { ordinal } miejsce, bieg { $gear }, { $heat } Turbo.
race-of-season = wyścig { $race } z { $races }
race-ready = Gotowi: { $ready } z { $drivers }
race-garage = Garaż
race-results = Wyniki
race-chat = Czat
race-unreachable = Nie można jeszcze połączyć się ze stołem. Ponawianie…
race-reconnecting = Połączenie zerwane. Wyścig jest zapisany; trwa łączenie…
legend-card =
    { $deck ->
        [green] Zielona karta Legend, poziom { $level }
        [yellow] Żółta karta Legend, poziom { $level }
        [red] Czerwona karta Legend, poziom { $level }
       *[plain] Karta Legend
    }
    .short = Karta Legend
    .label = { $title }.
    .line =
        { $name }{ $rival ->
            [yes] , Rywal
           *[no] { "" }
        }: prędkość maksymalna { $speed }, romb { $diamond }{ $star ->
            [yes] , z gwiazdką
           *[no] { "" }
        }.
    .power =
        { $holder ->
            [rival] Rywale mają
           *[star] Gwiazdka daje
        } zdolność { $ability }. { $text }
race-board-switch = Plansza
