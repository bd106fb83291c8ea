hint = Consejo
hint-heading = El entrenador sugiere
hint-close = Cerrar el consejo
hint-best = La mejor
hint-level = Igual
hint-play = Jugar
hint-no-swap = Quédate como estás
hint-loss = −{ $rounds } rondas
hint-with-item = objeto: { $use }
hint-speed = cartas como { $speed }
hint-swap-for = por { $card }
hint-cool = enfriar { $heat }
hint-refresh = reutilizar { $cards }
hint-no-discards = sin descartes

review = Análisis
review-choices = Decisiones
review-luck = Suerte
review-sound = Buenas decisiones
review-sums = Decisiones y suerte
review-nothing = No hay nada que analizar: este piloto no tomó ninguna decisión en la carrera.
review-led = No se juzgan las { $count } decisiones que la lección tomó por ti, ni sus cartas preparadas.
review-round = Ronda
review-of = Análisis: { $name }
review-heading =
    { $you ->
        [yes] Análisis de tu carrera
       *[no] Análisis de la carrera de { $name }
    }
review-choices-text = <figure>{ $rounds }</figure> rondas frente a lo mejor del entrenador
review-luck-text = <figure>{ $rounds }</figure> rondas por las cartas robadas y volteadas
review-sound-text = <figure>{ $sound } de { $decisions }</figure> sin apenas pérdida
review-chart = Totales acumulados por ronda. Decisiones: { $choices }. Suerte: { $luck }.

mistakes = Lo que más costó
mistakes-text = Solo se juzga con lo que podías saber en ese momento.
mistakes-none = Una carrera limpia
mistakes-none-text = El entrenador no habría cambiado nada importante.
mistake-round = { race-round }
mistake-market = Disponibles
mistake-hand = Lo que tenías
mistake-inked = Con tinta: va en ambos planes
mistake-played =
    { $flips ->
        [0] Jugadas
       *[other] Jugadas y volteadas
    }
mistake-threat =
    { $landed ->
        [yes] Golpe: { $item }
       *[no] En camino: { $item }
    }{ $speed ->
        [0] { "" }
       *[other] , que resta hasta { $speed } de velocidad
    }
mistake-chosen = La tuya
mistake-better = Mejor
mistake-both = Ambas
mistake-step =
    { $step ->
        [pick] el draft
        [give-up] el draft
        [swap] el draft
        [plan] el plan
        [item] el objeto
        [keep] las cartas guardadas
        [drive] el avance
        [drop] el objeto
        [discard] los descartes
       *[other] el turno
    }

retry = Reintentar
retry-best = Es la mejor opción del entrenador
retry-same = No mejora lo anterior
retry-better = Mejor, por { $rounds } rondas
retry-worse = Peor, por { $rounds } rondas
retry-now = Esta vez
retry-then = En la carrera
retry-more = Probar otra vez
retry-back = Volver al análisis
