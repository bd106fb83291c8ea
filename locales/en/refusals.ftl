### Why the rules refuse an action or a set-up.
