action-adrenaline = Adrenalina
action-boost = Impulso
action-accelerate = Acelerar
action-draft = Estela
action-slipstream = Rebufo
action-spin-boost = Spin Boost
action-cool = Enfriar
action-reduce = Reducir Estrés
action-supercool = Superenfriar
action-scrap = Desechar
action-salvage = Recuperar
action-direct = Juego directo
action-refresh = Reutilizar
action-drive = Atajo
action-mulligan = Mano nueva
action-keep = Guardar una carta
action-pass = Guardar el objeto
action-discard = Descartar

choice-flag = Cruzar la meta
choice-end-turn = Fin de turno
choice-stop = Parar aquí
choice-drive = Avanzar { $speed }
choice-drive-and-end = Avanzar { $speed } y acabar
choice-stall = Calarse
choice-shortcut = Atajo a { $speed }
choice-token = gasta una ficha
    .brief = −1
choice-too-slow = sin impulso no llegas
    .brief = no llegas
choice-boost = Impulso a { $speed }
choice-adrenaline = Adrenalina a { $speed }
choice-accelerate = Acelerar a { $speed }
choice-draft = Seguir la estela
choice-slipstream = Rebufo +{ $distance }
choice-spin-boost = Spin Boost sobre { $rival }
choice-direct = Jugar { $card }
choice-cool = Enfriar { $count } de Calor
choice-supercool = Superenfriar { $count }
choice-reduce = Quitar { $count } de Estrés
choice-scrap = Desechar ya
choice-before-flip = antes de volver a voltear
    .brief = antes de voltear
choice-mulligan = Mano nueva
choice-salvage = Recuperar { $card }
choice-refresh = Reutilizar { $card }
choice-on-top = vuelve encima del mazo
    .brief = al mazo
choice-keep = Guardar { $card }
choice-go = Seguir
    .detail = descarta las demás cartas jugadas
choice-keep-item = guardas tu objeto
    .brief = guardarlo
choice-then-drive = avanzas { $speed }
    .brief = { $speed }
choice-to-corner = hasta la curva
choice-step = Cambiar a: { $choice }
choice-no-step = No hay más por ese lado
choice-drop =
    { $spaces } { $spaces ->
        [one] casilla
       *[other] casillas
    } atrás

mark-drive = Ir
mark-block = Escudo
mark-item = Objeto
mark-direct = Jugar
mark-drop = Dejar
mark-spin = trompo
mark-may-spin = ¿trompo?
mark-finish = meta
mark-ending =
    { $count ->
        [0] Avanzar hasta aquí
       *[other] { $moves } hasta aquí
    } y acabar el turno: { $cost }

outcome-free = gratis
outcome-heat = pagas { $heat } de Calor
    .brief = { $heat }
outcome-hit = encajas el golpe
    .brief = golpe
outcome-item = ganas un objeto
    .brief = +1
outcome-likely =
    { $odds ->
        [certain] { $what }
        [known] { $percent } { $what }
       *[unknown] ¿{ $what }?
    }
outcome-cluttered = mano atascada: no avanzas y bajas a 1.ª
outcome-spin-out =
    { $odds ->
        [certain] haces un trompo
        [known] { $percent } de riesgo de trompo
       *[unknown] riesgo de trompo
    }
    .brief = trompo
outcome-spoiled =
    { $odds ->
        [certain] el golpe frustra el atajo
        [known] { $percent } de riesgo de atajo frustrado
       *[unknown] riesgo de atajo frustrado
    }
    .brief = sin atajo
outcome-unpaid =
    { $odds ->
        [certain] una carta queda sin pagar
        [known] { $percent } de riesgo de carta sin pagar
       *[unknown] riesgo de carta sin pagar
    }
    .brief = impago
outcome-gravel =
    { $odds ->
        [certain] en la grava
        [known] { $percent } de riesgo de grava
       *[unknown] riesgo de grava
    }
    .brief = grava
outcome-banana =
    { $odds ->
        [certain] sobre { $hazard }
        [known] { $percent } de riesgo de pisar { $hazard }
       *[unknown] riesgo de pisar { $hazard }
    }
    .brief = trampa
outcome-shortcut =
    { $odds ->
        [certain] por el atajo
        [known] { $percent } de opciones de atajo
       *[unknown] puedes tomar el atajo
    }
    .brief = atajo
outcome-finish =
    { $odds ->
        [certain] ¡llegas a meta!
        [known] { $percent } de opciones de llegar a meta
       *[unknown] puedes llegar a meta
    }
    .brief = meta
outcome-sponsor =
    { $odds ->
        [certain] ganas un patrocinio
        [known] { $percent } de opciones de patrocinio
       *[unknown] posible patrocinio
    }
    .brief = patrocinio
