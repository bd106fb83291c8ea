import "./styles.css";
import { render } from "preact";
import { App } from "./App";
import { loadCatalog } from "./api/catalog";

const root = document.getElementById("app") ?? document.body;

loadCatalog().then(
  () => render(<App />, root),
  (error: Error) =>
    render(
      <p class="page interlude" role="alert">
        {error.message}
      </p>,
      root,
    ),
);
