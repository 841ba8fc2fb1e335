"""The text, Markdown and JSON that the analysis subcommands print."""
