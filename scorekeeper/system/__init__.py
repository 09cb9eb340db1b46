"""What the computer provides, and the game knows nothing of: folders, addresses and ids."""
