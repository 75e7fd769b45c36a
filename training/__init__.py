"""Scripts that learn what the package ships as data. They need the `train` extra."""
