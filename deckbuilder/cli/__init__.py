"""The command line. Each feature's `COMMANDS` lists its commands under their groups."""
