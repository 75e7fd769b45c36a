"""The one engine: replays events under a Ruleset, and finds what is wrong."""
