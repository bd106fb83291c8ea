### Taking saved work to another device.

devices-work = Saved work

## Making a link

devices-link = Device link
devices-use = Use on another device
    .help = Your races, seats, tracks and drafts, on both.
devices-make = Make a link
devices-make-again = Make a new link
devices-caution =
    Keep this link to yourself: whoever accepts it shares all that you have here, for good. It works once, within { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
devices-loopback = Then make a new link.
devices-lost = Lost a device, or its cookies? Ask whoever runs this server for a link to your work. If that is you, run { $command }.

## Accepting one

devices-offer = Link this device
devices-reading = Reading the link…
devices-same = This device already has that saved work. Open the link on your other one.
devices-go-on = Go on
devices-this = This device
devices-holding-tables = Races
devices-holding-tracks = Tracks
devices-holding-variants = Variants
devices-holding-drafts = Drafts
devices-offer-share = Both devices will share everything of both, for good: races, tracks, variants and drafts, your seats and hands included.
    .theirs = Other device
    .caution = Accept only a link that you made yourself. If somebody sent you this one, they would see your hands and could delete your work.
    .accept = Share everything
    .done = The two devices now share their work.
devices-offer-recover = This link is for a lost device. Its saved work joins this device’s for good, seats and hands included, and the devices that had it are shut out.
    .theirs = Lost device
    .caution = Accept only a link that you asked this server’s operator for.
    .accept = Bring the work here
    .done = Your saved work is here.
