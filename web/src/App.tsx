import type { JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso";
import { HomeScreen } from "./home/HomeScreen";
import { TableDoor } from "./online/TableDoor";
import { ReplayFileScreen } from "./replay/ReplayFileScreen";
import { ReplayScreen } from "./replay/ReplayScreen";
import { SetupScreen } from "./setup/SetupScreen";
import { Interlude } from "./shell/Interlude";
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
        <Route path="/t/:id" component={TableDoor} />
        <Route path="/t/:id/replay/:race" component={ReplayScreen} />
        <Route path="/replay" component={ReplayFileScreen} />
        <Route default component={NotFound} />
      </Router>
      <Notices />
      <TooltipLayer />
    </LocationProvider>
  );
}
