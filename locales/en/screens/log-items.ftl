### Items in the race log. `$who` is as in log.ftl, and `$item` and `$hazard` are an `item-mention`.

log-item-drawn =
    { $who ->
        [you] <b>You</b> pick
        [same] Picks
       *[named] <b>{ $name }</b> picks
    } up an item.
log-coin-banked =
    { $who ->
        [you] <b>You</b> bank
        [same] Banks
       *[named] <b>{ $name }</b> banks
    } { $item }.
log-item-used =
    { $who ->
        [you] <b>You</b> use
        [same] Uses
       *[named] <b>{ $name }</b> uses
    } { $item }.
log-aimed =
    { $who ->
        [you] <b>You</b> aim
        [same] Aims
       *[named] <b>{ $name }</b> aims
    } { $item } at { $targets }.
log-aimed-at-self =
    { $who ->
        [you] <b>You</b> aim
        [same] Aims
       *[named] <b>{ $name }</b> aims
    } { $item } at the leader: { $targets }.
log-missed =
    { $who ->
        [you] <b>You</b> aim
        [same] Aims
       *[named] <b>{ $name }</b> aims
    } { $item } at nobody.
log-fended-off =
    { $who ->
        [you] <b>You</b> fend
        [same] Fends
       *[named] <b>{ $name }</b> fends
    } off { $item }.
log-escaped =
    { $who ->
        [you] <b>You</b> escape
        [same] Escapes
       *[named] <b>{ $name }</b> escapes
    } { $item }.
log-hit =
    { $who ->
        [you] <b>You</b> are
        [same] Is
       *[named] <b>{ $name }</b> is
    } hit by { $item }.
log-slowed =
    { $who ->
        [you] <b>You</b> slow
        [same] Slows
       *[named] <b>{ $name }</b> slows
    } from { $from } to { $to }.
log-item-lost =
    { $who ->
        [you] <b>You</b> lose
        [same] Loses
       *[named] <b>{ $name }</b> loses
    } { $item }.
log-stole =
    { $who ->
        [you] <b>You</b> steal
        [same] Steals
       *[named] <b>{ $name }</b> steals
    } an item from { driver-other }.
log-stole-nothing =
    { $who ->
        [you] <b>You</b> find
        [same] Finds
       *[named] <b>{ $name }</b> finds
    } nothing to steal.
log-inked =
    { $who ->
        [you] <b>You</b> are
        [same] Is
       *[named] <b>{ $name }</b> is
    } inked, and must play a { $card }.
log-banana-dropped =
    { $who ->
        [you] <b>You</b> leave
        [same] Leaves
       *[named] <b>{ $name }</b> leaves
    } { $hazard } on the road.
log-banana-lost =
    { $who ->
        [you] <b>You</b> find
        [same] Finds
       *[named] <b>{ $name }</b> finds
    } nowhere to leave { $hazard }.
log-banana-held =
    { $who ->
        [you] <b>You</b> stop
        [same] Stops
       *[named] <b>{ $name }</b> stops
    } on { $hazard }.
log-bullet-given =
    { $who ->
        [you] <b>You</b> get
        [same] Gets
       *[named] <b>{ $name }</b> gets
    } { $item } for being lapped.
log-stressed =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } { $stress } Stress.
