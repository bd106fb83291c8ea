### The page, the top bar, settings, and the controls that every screen has.

# The tab's title. The attributes are written into index.html when the client is built.
page = heatkart
    .description = Race Heat and Super Kart Mode against bots and friends.
    .noscript = heatkart needs JavaScript.
page-not-found = There is no page at this address.
page-not-loaded = This screen did not load. Reload the page to try again.
page-loading = Warming up…
page-problem = Off the track
page-back = Back to the start
page-credits = An unofficial fan project. <i>Heat: Pedal to the Metal</i> is by Asger Harding Granerud and Daniel Skjold Pedersen (Days of Wonder). <i>Super Kart Mode</i> and its Baby Park board are by GreenyRob85, playtested by AlyLouYeah, and are not for commercial use. Baby Park’s numbers and the item mix are a reconstruction.

## The top bar

bar = Help and settings
bar-home = heatkart: start screen
bar-items = Items
bar-rules = Rules
bar-mute = Mute

## Settings

settings = Settings
settings-animation = Animation
    .help = How quickly turns play out.
    .reduced = Off for now: your device asks for reduced motion.
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .off = Off
settings-language = Language
    .browser = As the browser
    .help = This translation is model-written, and no native speaker has read it yet.
    .not-kept = This browser will not keep a choice of language.
settings-theme = Theme
    .system = Device
    .light = Light
    .dark = Dark
settings-sound = Sound effects
settings-volume = Volume
settings-tips = Tips
    .help = One the first time each thing happens. Switching them on starts afresh.

## Controls

ui-cancel = Cancel
ui-close = Close
ui-delete = Delete
ui-delete-named = Delete { $name }
ui-dismiss = Dismiss
ui-download = Download
ui-name = Name
# The choice of no event, clock, variant, shield or tokens, so it cannot have a gender.
ui-none = None
ui-save = Save
ui-announcements = Announcements
ui-tooltip = Explanation
ui-dialog-contents = { $title }: contents
ui-car-number = Car { $number }
ui-stepper-less = { $label }: one fewer
ui-stepper-more = { $label }: one more
ui-stepper-range = From { $min } to { $max }
ui-stepper-whole = No fractions

## A link to pass on

link-qr-code = { $label } as a QR code
link-copy = Copy link
    .text = Copy
link-copied = Copied
    .spoken = Copied.
link-share = Share

## Letting phones join

phones-open = Let phones join
    .help = Opens heatkart to every device on your network, until you close it or stop heatkart. They can race, but cannot see your own races or tracks. Your firewall may ask first.
phones-close = Close to phones
    .help = heatkart is open to your network. Closing it disconnects everyone who is not on this computer.
phones-ask = For now this link works only on this computer. Whoever started heatkart can let phones join, in the browser that it opened.

## Trouble with the server

network-unreachable = The server cannot be reached. Is heatkart still running?
network-unloaded = heatkart could not load a part of itself. Check your connection. It needs a browser from 2023 or later.
network-status = The server answered with status { $status }.
network-dropped = The connection dropped. See whether that arrived before you try again.
