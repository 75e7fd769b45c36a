"""Who made trump, and what: the calls, the auction and the contract."""
