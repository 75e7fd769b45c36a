"""Put notes into a log where its format has a place for them, and take them out again."""
