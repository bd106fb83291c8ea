### What is wrong with a variant, and how to mend it.
