### The workshop, and what its editors share. `$kind` is `track` or `variant`.

workshop = Workshop
    .text = Invent items, change the rules, design a track. Then playtest it, race it, share it, print it.
workshop-your-tracks = Your tracks
workshop-start = Start a track
workshop-way-draw = Draw it
    .text = Sketch a loop, then drag it into shape.
workshop-way-trace = Trace a picture
    .text = A map or a photo. It stays with your track.
workshop-way-numbers = From numbers
    .text = Give the corners, and the road lays itself out.
workshop-way-track-file = Open a track file
    .text = Our TOML, or a Board Game Arena .heat file.
workshop-copy-ours = Or change a copy of one of ours
workshop-reconstruction = Do you own the printed Baby Park board? Our numbers are a reconstruction: open it here, type in yours, and save.
workshop-variants = Your own Super Kart
workshop-way-new-variant = New variant
    .text = Change items, invent some, and set house rules.
workshop-way-variant-file = Open a variant file
    .text = See what it changes, then race or edit it.
workshop-way-link = Paste a link
    .text = A variant from a friend, on any heatkart.
workshop-examples = Or start from one of ours
workshop-by = By { $author }
workshop-way-mix-file = Open a mix file
    .text = Item counts alone. They become a variant.
workshop-unsaved = Unsaved
workshop-delete =
    { $kind ->
        [variant] Delete this variant?
       *[track] Delete this track?
    }
    .text = <b>{ $name }</b> will be gone for good. Races that use it keep their own copy.
    .discard = Only discard the unsaved changes

## Names that a design is given

workshop-untitled = Untitled
workshop-new-track = My track
workshop-new-variant = My variant
workshop-own-version = My { $name }
workshop-copy = { $name } (copy)

## An editor's bar

workshop-undo = Undo
workshop-redo = Redo
workshop-race = Race
workshop-saved = Saved.
workshop-standing-new = New
workshop-standing-sending = Sending
workshop-standing-draft = Draft
workshop-standing-saved = Saved
workshop-standing-unsent = Not sent
workshop-standing-unkept = Not kept

## Keeping work

workshop-only-in-browser = Your changes are only in this browser, until the server takes them. { $problem }
workshop-only-in-tab = Your changes are only in this tab: keep it open until the server takes them. { $problem }
workshop-strays = Some of your work is still only in this browser. { $problem }
workshop-missing =
    { $kind ->
        [variant] You have no such variant.
       *[track] You have no such track.
    } It may have been deleted.
workshop-look-again =
    { $kind ->
        [variant] This variant has changed elsewhere.
       *[track] This track has changed elsewhere.
    } Look it over, then try again.
workshop-changed-elsewhere =
    { $kind ->
        [variant] This variant was changed in another tab or on another device, and is shown as it is now.
       *[track] This track was changed in another tab or on another device, and is shown as it is now.
    }
workshop-deleted-elsewhere =
    { $kind ->
        [variant] This variant was deleted in another tab or on another device. Save it to keep it.
       *[track] This track was deleted in another tab or on another device. Save it to keep it.
    }
workshop-copied =
    { $kind ->
        [variant] The variant was also changed in another tab or on another device.
       *[track] The track was also changed in another tab or on another device.
    } Both are kept: yours is now “{ $name }”.
workshop-not-a-picture = { $name } is not a picture that this browser can show. Try a PNG or a JPEG.
    .nameless = That is not a picture that this browser can show. Try a PNG or a JPEG.
workshop-picture-not-converted = This browser could not convert the picture. Try a PNG or a JPEG.

## Trying and printing

trial-field-cars = Cars
printing-board = Board
    .help = At true size, with a cover that shows how to join its sheets.
printing-tokens = Tokens
    .help = The new ones are those that the published set does not have.
    .new = Only the new
    .all = All
printing-guide = Guide
    .help = The house rules, and what each item does.
printing-blanks = Blank tokens
    .help = With backs, to draw your own items on.
printing-low-ink = Low ink
    .help = No scenery, and outlines in place of colour.
