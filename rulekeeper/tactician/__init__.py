"""The `tactician`: it tries commands out on stand-ins, and takes the one that gains the most."""
