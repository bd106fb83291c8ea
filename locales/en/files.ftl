### What is wrong with a track, or with a file that was brought.
