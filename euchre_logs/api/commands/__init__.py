"""The work of each command: its report, its problems on standard error, and its exit code."""
