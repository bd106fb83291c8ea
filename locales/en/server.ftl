### Why the server refuses a request.
