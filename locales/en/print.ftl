### The printed kit.
