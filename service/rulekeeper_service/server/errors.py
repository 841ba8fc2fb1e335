"""Why the service cannot start."""


class CannotServeError(Exception):
    """A setting or an address is unusable. The message says which."""
