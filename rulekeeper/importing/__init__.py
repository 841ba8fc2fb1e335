"""Maps from the files that people have. It knows neither game."""
