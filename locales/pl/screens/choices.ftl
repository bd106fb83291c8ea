action-adrenaline = Adrenalina
action-boost = Dopalacz
action-accelerate = Przyspieszenie
action-draft = Dojazd
action-slipstream = Cień
action-spin-boost = Spin Boost
action-cool = Chłodzenie
action-reduce = Redukcja Stresu
action-supercool = Superchłodzenie
action-scrap = Złomowanie
action-salvage = Odzysk
action-direct = Zagranie z ręki
action-refresh = Odświeżenie
action-drive = Skrót
action-mulligan = Nowa ręka
action-keep = Zachowaj kartę
action-pass = Zachowaj przedmiot
action-discard = Odrzucanie
choice-flag = Na metę
choice-end-turn = Koniec tury
choice-stop = Stań tutaj
choice-drive = Jedź { $speed }
choice-drive-and-end = Jedź { $speed } i zakończ
choice-stall = Stój
choice-shortcut = Skrót, jedź { $speed }
choice-token = wydaj żeton
    .brief = −1
choice-too-slow = za wolno bez dopalacza
    .brief = za wolno
choice-boost = Dopalacz do { $speed }
choice-adrenaline = Adrenalina do { $speed }
choice-accelerate = Przyspiesz do { $speed }
choice-draft = Dojedź
choice-slipstream = Cień +{ $distance }
choice-spin-boost = Spin Boost: { $rival }
choice-direct = Zagraj: { $card }
choice-cool = Schłodź { $count } Turbo
choice-supercool = Superchłodzenie { $count }
choice-reduce =
    Odrzuć { $count } { $count ->
        [one] Stres
        [few] Stresy
        [many] Stresów
       *[other] Stresu
    }
choice-scrap = Złomuj teraz
choice-before-flip = przed odkryciem karty
    .brief = przed kartą
choice-mulligan = Nowa ręka
choice-salvage = Odzyskaj: { $card }
choice-refresh = Odśwież: { $card }
choice-on-top = wraca na wierzch talii
    .brief = na talię
choice-keep = Zachowaj: { $card }
choice-go = Jazda
    .detail = odrzuć resztę zagranych kart
choice-keep-item = zachowaj przedmiot
    .brief = zachowaj
choice-then-drive = jedź { $speed }
    .brief = { $speed }
choice-to-corner = do zakrętu
choice-step = Zmień na: { $choice }
choice-no-step = Dalej się nie da
choice-drop =
    { $spaces } { $spaces ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    } z tyłu
mark-drive = Jedź
mark-block = Blok
mark-item = Użyj
mark-direct = Zagraj
mark-drop = Połóż
mark-spin = poślizg
mark-may-spin = poślizg?
mark-finish = meta
mark-ending =
    { $count ->
        [0] Jedź tutaj
       *[other] { $moves } aż tutaj
    } i koniec tury: { $cost }
outcome-free = za darmo
outcome-heat = płacisz { $heat } Turbo
    .brief = { $heat }
outcome-hit = przyjmujesz trafienie
    .brief = cios
outcome-item = dostajesz przedmiot
    .brief = +1
outcome-likely =
    { $odds ->
        [certain] { $what }
        [known] { $percent } { $what }
       *[unknown] { $what }?
    }
outcome-cluttered = zapchana ręka: stoisz i spadasz na bieg 1
outcome-spin-out =
    { $odds ->
        [certain] wpadasz w poślizg
        [known] { $percent } ryzyka poślizgu
       *[unknown] ryzyko poślizgu
    }
    .brief = poślizg
outcome-spoiled =
    { $odds ->
        [certain] trafienie udaremnia skrót
        [known] { $percent } ryzyka utraty skrótu
       *[unknown] ryzyko utraty skrótu
    }
    .brief = bez skrótu
outcome-unpaid =
    { $odds ->
        [certain] nieopłacona karta
        [known] { $percent } ryzyka nieopłacenia karty
       *[unknown] ryzyko nieopłacenia karty
    }
    .brief = brak Turbo
outcome-gravel =
    { $odds ->
        [certain] na żwirze
        [known] { $percent } ryzyka żwiru
       *[unknown] ryzyko żwiru
    }
    .brief = żwir
outcome-banana =
    { $odds ->
        [certain] na polu leży { $hazard }
        [known] { $percent } ryzyka: { $hazard }
       *[unknown] ryzyko: { $hazard }
    }
    .brief = ślisko
outcome-shortcut =
    { $odds ->
        [certain] skrótem
        [known] { $percent } szans na skrót
       *[unknown] szansa na skrót
    }
    .brief = skrót
outcome-finish =
    { $odds ->
        [certain] meta!
        [known] { $percent } szans na metę
       *[unknown] szansa na metę
    }
    .brief = meta
outcome-sponsor =
    { $odds ->
        [certain] zdobywasz sponsora
        [known] { $percent } szans na sponsora
       *[unknown] szansa na sponsora
    }
    .brief = sponsor
