"""Playing a table out, and simulating one."""
