"""One self-contained page that replays a file."""
