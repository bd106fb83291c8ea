### The published items, and the text that is written from any item's keys.
