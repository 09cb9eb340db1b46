"""Speed and size, measured on real servers on loopback. `make bench` runs it."""
