"""The web servers that run the application, and the health check."""
