export { PlaytestButton } from "./PlaytestButton";
