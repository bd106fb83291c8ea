import { render } from "preact";

render(<h1>heatkart</h1>, document.getElementById("app") ?? document.body);
