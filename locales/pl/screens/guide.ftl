guide = Jak się ścigać
guide-chapter = Rozdział
guide-basics = Podstawy
topic-aim = Cel
    .text = Po ostatnim okrążeniu przetnij metę przed innymi. O kolejności aut, które finiszują w tej samej rundzie, decyduje to, jak daleko dojechały.
topic-cards = Wybór kart
    .text = Wszyscy wybierają naraz, w tajemnicy. Zagrywasz tyle kart, ile wskazuje bieg, i jedziesz o ich sumę. Zmiana o jeden bieg jest darmowa, o dwa kosztuje 1 Turbo.
topic-corners = Zakręty
    .text = Każda linia zakrętu ma limit. Jeśli miniesz ją szybciej, płacisz różnicę w Turbo. Liczy się twoja prędkość z całej tury.
topic-heat = Turbo
    .text = Wydane karty Turbo trafiają z silnika na stos odrzuconych, a potem zapychają rękę: nie można ich zagrać ani odrzucić.
topic-cooldown = Chłodzenie
    .text = { guide-cooldown }
topic-spin-out = Poślizg
    .text = Jeśli nie możesz zapłacić za zakręt, wracasz przed jego linię, na bieg 1, i dostajesz 1 kartę Stresu (2 z biegu 3 lub 4).
topic-stress = Stres
    .text = Karta Stresu to loteria: odkrywa karty z talii, aż trafi na kartę Prędkości o wartości od { $low } do { $high }. Nie można jej odrzucić.
guide-cooldown =
    { $cooling_gears ->
        [0] Przy tym stole żaden bieg nie odkłada Turbo z ręki do silnika.
       *[other] Możesz odłożyć Turbo z ręki do silnika: najwyżej { $cooldown }.
    }
guide-gear-cooldown = { $heat } na biegu { $gear }
guide-turn = Tura
topic-move = 1. Odsłoń karty i jedź
    .text = Zaczyna lider. Możesz minąć każde auto, ale jeśli docelowe pole jest pełne, stajesz za nim.
topic-adrenaline = 2. Adrenalina
    .text =
        { $adrenaline_cars ->
            [usual] Ostatnie auto (dwa ostatnie, gdy wystartowało co najmniej pięć) może dodać 1 do prędkości i schłodzić o 1 Turbo więcej.
            [0] Przy tym stole nikt nie dostaje adrenaliny.
            [one] Ostatnie auto może dodać 1 do prędkości i schłodzić o 1 Turbo więcej.
            [few] { $adrenaline_cars } ostatnie auta mogą dodać 1 do prędkości i schłodzić o 1 Turbo więcej.
           *[many] { $adrenaline_cars } ostatnich aut może dodać 1 do prędkości i schłodzić o 1 Turbo więcej.
        }
topic-boost = 3. Dopalacz i chłodzenie
    .text =
        Raz na turę możesz { $boost_heat ->
            [0] za darmo
           *[other] za { $boost_heat } Turbo
        } odkryć kartę Prędkości i pojechać o tyle dalej. Liczy się to do prędkości w zakrętach.
topic-slipstream = 4. Cień aerodynamiczny
    .text = Stojąc obok innego auta lub tuż za nim, możesz pojechać w jego cieniu o { $slipstream_length } dalej. Nie zwiększa to prędkości i nie pozwala minąć mety.
topic-pay = 5. Zapłać za zakręty
    .text = Po kolei sprawdzasz każdy zakręt minięty w tej turze.
topic-draw = 6. Odrzuć i dobierz
    .text = Odrzuć dowolne karty poza Turbo i Stresem, a potem dobierz do { $hand_size }.
topic-cluttered = Zapchana ręka
    .text = Gdy masz za mało grywalnych kart na swój bieg, uzupełniasz je kartami Turbo. Auto stoi w miejscu i spada na bieg 1.
guide-kart = Super Kart
topic-items = Przedmioty
    .text = Z pustym schowkiem wjedź na skrzynkę lub ją miń, by dobrać przedmiot. Użyjesz go w późniejszej turze, przy odsłanianiu kart. { guide-item-sets }
topic-hit = Trafienia
    .text = Wycelowany w ciebie przedmiot dolatuje, gdy następny raz odsłaniasz karty, i szkodzi w tej turze. Trafia tylko pierwszy z kolejki. Może go zablokować przedmiot z tarczą.
topic-spin-boost = Spin Boost
    .text = Zastępuje jazdę w cieniu. { guide-spin-boost }
topic-shortcuts = Skróty
    .text =
        Zacznij turę na metalowej kratce i osiągnij prędkość 3 (4 z tylnego pola), by ominąć zakręt. { $shortcut_tokens ->
            [0] Nie masz żetonów
           *[other]
                Masz { $shortcut_tokens } { $shortcut_tokens ->
                    [one] żeton
                    [few] żetony
                    [many] żetonów
                   *[other] żetonu
                } na wyścig
        }{ $shortcut_kinds ->
            [0] { "" }
           *[other] ; { $shortcut_items } działa bez żetonu
        }.
guide-item-sets =
    { $set_a_places ->
        [all] Oba zestawy są potasowane w jeden stos.
        [0] Wszyscy dobierają z zestawu B.
        [1] Lider dobiera z zestawu A, reszta z zestawu B.
       *[other] Auta na miejscach 1–{ $set_a_places } dobierają z zestawu A, reszta z zestawu B.
    }
guide-spin-boost =
    Stojąc najwyżej o pole od innego auta, możesz wyskoczyć { $spin_boost_length } { $spin_boost_length ->
        [one] pole
        [few] pola
        [many] pól
       *[other] pola
    } przed nie, { $spin_boost_jumps ->
        [any] a potem tak samo przed następne, dopóki jakieś jest w zasięgu
        [1] raz na turę
       *[other] a potem tak samo przed następne, do { $spin_boost_jumps } skoków na turę
    }.
guide-modules = Moduły
guide-legends = Legendy
topic-garage = Garaż
    .text = Trzy ulepszenia, rozdane lub wybrane w drafcie, zastępują w talii twoje 0, 5 i kartę Turbo. Ich symbole działają w turze, w której je zagrywasz.
topic-weather = Pogoda
    .text = Jedna karta pogody zmienia przygotowanie, a każdy zakręt dostaje żeton drogi, dla siebie lub dla sektora za nim.
topic-championship = Mistrzostwa
    .text =
        Sezon wyścigów, każdy z wydarzeniem{ $scoring_places ->
            [0] { "" }
           *[other] { " " }i punktacją { $points }
        }. Przed każdym wyścigiem wybierasz w drafcie jedno ulepszenie i je zachowujesz.
topic-press = Zakręty prasowe
    .text = W mistrzostwach miń taki zakręt, jadąc w cieniu lub co najmniej o 2 ponad limit, a zdobędziesz kartę sponsora: jednorazowe ulepszenie.
topic-water = Woda i tunele
    .text = Na zalanym polu redukcja biegu kosztuje o 1 Turbo więcej. W tunelu nie możesz odrzucać kart.
topic-gravel = Żwir
    .text = Zakończenie tury na żwirze kosztuje 1 Turbo, jeśli jest w silniku. Sam przejazd jest darmowy. Żwir i woda mogą też zajmować tylko jeden pas.
topic-legends = Legendy
    .text = Auta bez kart. Przed linią Legend jadą z prędkością maksymalną, ale stają przed zakrętem. Zza linii pokonują go z prędkością równą limitowi plus 0–3.
topic-levels = Poziomy
    .text = W grze z poziomami ich prędkość maksymalna wynosi od 9 do 20 i korzystają z pola z adrenaliny. Im wyższy poziom, tym więcej prędkości ma gwiazdkę.
topic-stars = Gwiazdki
    .text = Od poziomu 2 karta Wzmocnienia daje zdolność każdej Legendzie, której prędkość ma gwiazdkę. Zdolność, której nie da się użyć, daje w zamian 1 pole.
topic-rivals = Rywale
    .text = Dwie Legendy dostają w każdej rundzie drugą zdolność z karty Wzmocnienia: te, które startują najwyżej, a w sezonie te z największą liczbą punktów.
ability-slipstream = Cień
    .text = Po ruchu jedzie w cieniu aerodynamicznym najdalej, jak może.
ability-full-throttle = Pełny gaz
    .text = Przed linią Legend ma prędkość maksymalną 20 i podjeżdża pod sam zakręt.
ability-draft = Dojazd
    .text = Po ruchu dojeżdża do auta z przodu, jeśli to najwyżej 3 pola.
ability-adjust-limit = Zmiana limitu
    .text = Za linią Legend jedzie o 2 dalej.
ability-reckless = Brawura
    .text = Za linią Legend może minąć o jeden zakręt więcej.
ability-impeding = Blokada
    .text = Do jej następnej tury nikt nie może stanąć na jej polu ani jechać w jej cieniu z pola za nią.
ability-nimble = Zwinność
    .text = Pełne pole jej nie blokuje: staje obok drogi, przed pozostałymi.
guide-symbols = Symbole
guide-weather = Pogoda
weather-sun = Słońce
weather-cloud = Chmury
weather-rain = Deszcz
weather-storm = Burza
weather-snow = Śnieg
weather-fog = Mgła
weather-heat =
    Na starcie masz o { $count } Turbo { $fewer ->
        [yes] mniej
       *[no] więcej
    }.
weather-stress =
    Na starcie masz o { $count } { $count ->
        [one] Stres
        [few] Stresy
        [many] Stresów
       *[other] Stresu
    } { $fewer ->
        [yes] mniej
       *[no] więcej
    }.
weather-heat-in-deck = Na starcie masz { $count } ze swoich kart Turbo w talii.
weather-heat-in-discard = Na starcie masz { $count } ze swoich kart Turbo na stosie odrzuconych.
weather-sector = W sektorze pogodowym { $effects }.
road-good-grip = Dobra przyczepność
road-poor-grip = Słaba przyczepność
road-overheat = Przegrzanie
road-free-boost = Darmowy dopalacz
    .token = gratis
road-long-slipstream = Długi cień
road-weather = Sektor pogodowy
road-corner = Na tym zakręcie { $effects }.
road-sector = Do następnego zakrętu { $effects }.
road-limit = { $text } Wynosi więc { $limit }.
effect-limit =
    limit jest { $fewer ->
        [yes] niższy
       *[no] wyższy
    } o { $count }
effect-heat = przekroczenie limitu kosztuje o { $heat } Turbo więcej
effect-free-boost = dopalacz nie kosztuje Turbo
effect-no-cooldown = nie ma chłodzenia
effect-extra-cooldown = chłodzisz o 1 Turbo więcej
effect-no-slipstream = nie ma jazdy w cieniu
effect-slipstream = jazda w cieniu może być dłuższa o { $spaces }
effect-weather = działa pogoda
guide-keys = Klawisze
key-cards = 1–9, 0
    .text = Wybierz lub odłóż kartę z ręki, od pierwszej do dziesiątej.
key-press = Enter
    .text = Naciśnij zaznaczony przycisk. Każda decyzja zaczyna się od głównego.
key-next = Tab
    .text = Przejdź do następnej opcji lub karty.
key-undo = U
    .text = Cofnij ruch lub wycofaj plan.
key-hint = H
    .text = Poproś trenera o podpowiedź.
key-skip = S
    .text = Pomiń animację.
key-replay = J K L
    .text = W powtórce: runda wstecz, odtwarzanie lub pauza, runda naprzód.
key-close = Esc
    .text = Zamknij okno lub dymek.
