// Set-up and the blank sheet.

import { drawReadiness } from "./ready.js";
import { startSeats } from "./seats.js";

startSeats();
drawReadiness();
