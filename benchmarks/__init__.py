"""Speed, as ratios measured side by side. Run them with `python -m benchmarks`."""
