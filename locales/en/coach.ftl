### The coach: why one choice is better than another.
