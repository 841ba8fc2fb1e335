"""The command line: scenario tests, odds, simulations and the files for tabletops."""
