import { engine } from "./engine";
import "./offline";

const status = document.querySelector("[role=status]");

engine.onState((state) => {
  if (status) status.textContent = state.kind === "ready" ? "Ready." : state.message;
});
