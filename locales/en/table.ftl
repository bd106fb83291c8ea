### A table's notices and refusals, and the lesson.
