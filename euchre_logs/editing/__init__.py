"""Turns a repair's change of events into edits of the record's own words."""
