// Set-up and the blank sheet.

import { startSeats } from "./seats.js";

startSeats();
