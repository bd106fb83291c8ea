//! Tables, storage, HTTP and WebSocket.
