"""Whole jobs, from paths to results. Only what `euchre_logs` exports is public."""
