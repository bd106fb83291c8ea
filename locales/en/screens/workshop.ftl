### The workshop, and what its editors share. `$kind` is `track` or `mix`.

workshop = Workshop
    .text = Design a track, playtest it, race it, print it.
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
workshop-mixes = Item mixes
workshop-way-new-mix = New mix
    .text = Choose how many of each item the two piles hold.
workshop-way-mix-file = Open a mix file
    .text = A TOML file with a line for each item.
workshop-mix-size =
    { $items ->
        [one] { $items } item
       *[other] { $items } items
    }
workshop-unsaved = Unsaved
workshop-delete =
    { $kind ->
        [mix] Delete this mix?
       *[track] Delete this track?
    }
    .text = <b>{ $name }</b> will be gone for good. Races that use it keep their own copy.
    .discard = Only discard the unsaved changes

## Names that a design is given

workshop-untitled = Untitled
workshop-new-track = My track
workshop-new-mix = My mix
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
        [mix] You have no such mix.
       *[track] You have no such track.
    } It may have been deleted.
workshop-look-again =
    { $kind ->
        [mix] This mix has changed elsewhere.
       *[track] This track has changed elsewhere.
    } Look it over, then try again.
workshop-changed-elsewhere =
    { $kind ->
        [mix] This mix was changed in another tab or on another device, and is shown as it is now.
       *[track] This track was changed in another tab or on another device, and is shown as it is now.
    }
workshop-deleted-elsewhere =
    { $kind ->
        [mix] This mix was deleted in another tab or on another device. Save it to keep it.
       *[track] This track was deleted in another tab or on another device. Save it to keep it.
    }
workshop-copied =
    { $kind ->
        [mix] The mix was also changed in another tab or on another device.
       *[track] The track was also changed in another tab or on another device.
    } Both are kept: yours is now “{ $name }”.
workshop-not-a-picture = { $name } is not a picture that this browser can show. Try a PNG or a JPEG.
    .nameless = That is not a picture that this browser can show. Try a PNG or a JPEG.
workshop-picture-not-converted = This browser could not convert the picture. Try a PNG or a JPEG.

## The mix editor

workshop-counts = Counts
workshop-standard-counts = Back to the standard counts
workshop-pile-a = Set A, for the leaders
workshop-pile-b = Set B, for those behind
workshop-pile-empty = This pile is empty.
