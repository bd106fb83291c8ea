import type { JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso";
import { HomeScreen } from "./home/HomeScreen";
import { SetupScreen } from "./setup/SetupScreen";
import { Interlude } from "./shell/Interlude";
import { TableScreen } from "./table/TableScreen";
import { Notices } from "./ui/notices";
import { TooltipLayer } from "./ui/tooltip";

function NotFound(): JSX.Element {
  return <Interlude problem="There is no page at this address." />;
}

export function App(): JSX.Element {
  return (
    <LocationProvider scope={/^\/(?!api\/)/}>
      <Router>
        <Route path="/" component={HomeScreen} />
        <Route path="/new" component={SetupScreen} />
        <Route path="/t/:id" component={TableScreen} />
        <Route default component={NotFound} />
      </Router>
      <Notices />
      <TooltipLayer />
    </LocationProvider>
  );
}
