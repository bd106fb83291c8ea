instructor = Istruttore
instructor-watch = Guarda la pista…
instructor-progress = Lezione
tips-next = Successivo
tips-close = Chiudi il suggerimento

tip-plan = Una carta per marcia
    .text = Gioca tante carte quante ne indica la marcia e avanza della loro somma. La pista mostra dove ti fermeresti.
tip-spin-out = Testacoda
    .text = Non hai potuto pagare la curva, quindi torni prima della linea, in 1ª, con più Stress.
tip-incoming = Oggetto in arrivo
    .text = Arriva quando riveli le prossime carte, e ti ostacola in quel turno. Un oggetto con lo scudo può pararlo.
tip-corner = Le curve costano Heat
    .text = Paghi 1 Heat per ogni punto di velocità oltre il limite, ovunque ti fermi dopo la linea.
tip-cluttered = Auto ferma
    .text = Con troppo poche carte da giocare completi con gli Heat, resti dove sei e scali in 1ª.
tip-slipstream = Scia
    .text = Accanto a un’auto o subito dietro, puoi avanzare ancora di { $slipstream_length }. Non aggiunge velocità, ma una curva superata così si controlla comunque.
tip-spin-boost = Spin Boost
    .text = { guide-spin-boost } Non aggiunge velocità.
tip-cooldown = Raffreddamento
    .text = { guide-cooldown } È gratis.
tip-item = Hai un oggetto
    .text = Toccalo per includerlo nel piano. Lo usi nel tuo turno, quando riveli le carte.
tip-shortcut = Scorciatoia
    .text = Con abbastanza velocità, un segnalino ti fa prendere la scorciatoia, e la curva non costa nulla.
tip-ending = Tocca dove fermarti
    .text = Tocca una casella dal bordo tratteggiato per fare tutte le mosse che mostra e finire il turno.
tip-heat = Heat in mano
    .text = Non si può giocare né scartare. { guide-cooldown }
tip-stress = Stress
    .text = Gira dal tuo mazzo una carta da { $low } a { $high }, e non si può scartare. Usalo dove ogni risultato è sicuro.
tip-boost = Boost
    .text =
        Una volta per turno, { $boost_heat ->
            [0] con un boost gratis
           *[other] per { $boost_heat } Heat
        } giri una carta e avanzi di quel valore. In curva conta come velocità.
tip-adrenaline = Adrenalina
    .text = Sei in coda, quindi puoi aggiungere 1 di velocità e raffreddi 1 Heat in più.
tip-discard = Scarta
    .text = Prima di finire il turno scegli le carte inadatte al prossimo tratto, o scorrici sopra. Ne pescherai di nuove.
tip-blocked = Nel traffico
    .text = Una casella piena ti ferma nel primo posto libero dietro. In curva la tua velocità conta comunque.
tip-coin = { $collected }
    .text = { $collected_text }
tip-banana = Pista scivolosa
    .text = Finché ci sei sopra, non hai boost, casella dell’adrenalina, scia né Spin Boost.
tip-ink = Inchiostro
    .text = La carta macchiata deve far parte del tuo prossimo piano, e conta per la marcia.
tip-sponsor = Carta Sponsor
    .text = Si gioca come ogni altra carta, una volta sola, poi lascia la gara.
tip-gravel = Ghiaia
    .text = Finire un turno sulla ghiaia costa 1 Heat. Dove copre solo la corsia esterna, ci finisce la seconda auto sulla casella.
tip-legend = Leggende
    .text = Non usano carte. Prima di una linea delle Leggende si fermano davanti alla curva; oltre la linea la superano.
