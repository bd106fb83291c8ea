companion = Assistente
    .text = Per il gioco in scatola: gira le carte delle Leggende, distribuisce gli oggetti e segue la stagione.
    .about = Un telefono al centro del tavolo. Tu muovi le auto; lui gira le carte delle Leggende, distribuisce gli oggetti e conserva la stagione tra una serata e l’altra.
companion-begin = Inizia
companion-new = Nuova partita
companion-event = Evento
companion-not-kept = Il browser non ha salvato, quindi non è cambiato nulla. Libera spazio, o consenti al sito di salvare dati.
companion-undo =
    Annulla { $step ->
        [turn] la carta
        [lap] il giro
        [draw] la pesca
        [use] l’oggetto
        [hit] il colpo
        [lift] la banana
        [result] il risultato
        [garage] le carte
       *[start] la partenza
    }
companion-lap = Giro
    .of = di { $laps }
companion-named = { $name }.

companion-start = Preparazione
companion-grid = La griglia
companion-rival = Rivale
companion-conditions = Questa gara
companion-cards = Ogni pilota ha { $heat } Heat, { $stress } Stress e una mano di { $hand } carte.
    .counted = I numeri tengono già conto del meteo e dell’evento.
companion-sponsors =
    { $count ->
        [0] { "" }
        [one] Ogni pilota parte con una carta Sponsor.
       *[other] Ogni pilota parte con { $count } carte Sponsor.
    }
companion-corners = Curve, dalla linea di partenza
    .one = Curva { $number }, limite stampato { $limit }:
companion-press = Qui c’è la stampa.
companion-crowd = Qui c’è il pubblico.

companion-legends = Leggende
companion-turn = Gira la carta del round { $round }
companion-no-card = Girala quando deve muovere la prima Leggenda.
companion-before = Prima della linea
    .move =
        Avanza di { $spaces }. Se così supera una curva, si ferma { $diamond ->
            [0] sull’ultima casella prima della curva.
           *[other] sulla casella con il numero { $diamond } prima della curva.
        }
companion-past = Oltre la linea
    .figure =
        { $spaces ->
            [0] Limite
           *[other] Limite + { $spaces }
        }
    .move =
        { $spaces ->
            [0] Avanza quanto il limite della curva.
           *[other] Avanza quanto il limite della curva, più { $spaces }.
        } { $corners ->
            [one] Si ferma prima di una seconda curva.
           *[other] Può superare { $corners } curve.
        }
companion-consolation =
    { $consolation ->
        [0] { "" }
       *[other] Poi avanza ancora di { $consolation }.
    }
companion-instead =
    { $ability ->
        [slipstream] Se non può, avanza ancora di 1.
        [draft] Se non può, avanza ancora di 1.
       *[other] { "" }
    }
companion-legend-notes = La linea è quella delle Leggende prima della prossima curva. Le Leggende muovono in ordine di gara, come ogni auto. Se una finirebbe su una casella piena, si ferma sulla prima dietro in cui c’è posto.
    .adrenaline = Con l’adrenalina avanza ancora di 1, subito dopo il movimento.
    .aggressive = Da una casella con una freccia può superare una curva in più, con due frecce due in più.

companion-items = Oggetti
    .help = Tocca il tuo nome per pescare un oggetto, usarlo o iniziare il turno con uno in arrivo.
companion-incoming = In arrivo
companion-piles =
    { $one ->
        [yes] Coperti: { $a }.
       *[no] Coperti: { $a } nel Set A, { $b } nel Set B.
    } Una pila vuota si rimescola da sola.
companion-draw = Per pescare, copri lo schermo. A che posto hai iniziato questo turno?
companion-drew = Quella pila è vuota: non c’è nulla da pescare.
    .coin = Va da parte. Ora hai { $coins }.
companion-show = Mostra il mio oggetto
companion-hide = Nascondi e passa
companion-hit = Inizia il turno senza oggetti
    .block = Para e inizia il turno
companion-use = Usalo
    .done = Fatto
    .miss = Non trova nessuno
companion-targets = Chi colpisce?
companion-victim = A chi prendi l’oggetto?
companion-ahead = Chi di questi è davanti a te?
companion-sweep = Usalo sulla banana sotto la mia auto
companion-lift = Togli una banana (in pista: { $count })

companion-season = Stagione
    .next = Gara { $race } di { $races }
companion-result = Inserisci il risultato della gara { $race }
    .title = Risultato della gara { $race }
    .help = Tocca le auto in ordine di arrivo. Toccane di nuovo una per tornare alla sua posizione.
    .correct = Correggi la gara { $race }: { $track }
    .save =
        { $out ->
            [0] Salva
            [one] Salva, con un ritiro
           *[other] Salva, con { $out } ritiri
        }
companion-garage = Migliorie e sponsor
    .help = Annota cosa tiene ogni pilota, e potrai riporre la scatola tra una serata e l’altra.
    .change = Modifica
    .whose = Modifica le carte di { $name }
    .kind = Carte
    .upgrades = Migliorie
    .sponsors = Sponsor
    .kept = Tenute: toccane una per cederla
    .box = Nella scatola: toccane una per tenerla

companion-earlier = Partite precedenti
    .text =
        { $names }{ $races ->
            [0] { "" }
           *[other] , dopo la gara { $run } di { $races }
        }
confirm-forget = Elimina
    .warning = Questa partita sarà eliminata per sempre.
    .yes = Sì, eliminala
