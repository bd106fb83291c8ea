### The names and texts of cards, events, seasons, tracks and bots.
