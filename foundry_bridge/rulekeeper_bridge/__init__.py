"""The Python client, and the files of the tabletop bridges. It speaks only HTTP."""
