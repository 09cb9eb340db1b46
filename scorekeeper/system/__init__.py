"""What the operating system provides: folders, addresses, ids, Pango and a worker process."""
