"""Transcripts of the Euchre simulator that students of EECS 280 write."""
